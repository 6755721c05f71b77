/** Decides which model may receive the conversation. */
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionContext, ModelRegistry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { iterateBranchBackward } from "../../../../shared/src/session.ts";
import type { ModelChoice, ModelName } from "../config.ts";
import type { Disclosure } from "./disclosure.ts";

export type ChatModel = NonNullable<ExtensionContext["model"]>;

export type NoModelReason = "disabled" | "unavailable" | "other-provider";

export type ModelSelection =
  { kind: "model"; model: ChatModel; disclosure: Disclosure } | { kind: "none"; reason: NoModelReason };

/** The `api` of a model that routes each request to another. pi does not export the constant. */
const VIRTUAL_MODEL_API = "pi-virtual";

export function formatModelName({ provider, id }: ModelName): string {
  return `${provider}/${id}`;
}

/** Finds a model that has a login, by "provider/id" or by an id that only one provider has. */
export function findModel(registry: ModelRegistry, query: string): ChatModel | undefined {
  const matches = registry.getAvailable().filter(({ id }) => id.toLowerCase() === query.toLowerCase());
  return findModelByName(registry, query) ?? (matches.length === 1 ? matches[0] : undefined);
}

export function findModelByName(registry: ModelRegistry, name: string): ChatModel | undefined {
  return registry.getAvailable().find((model) => formatModelName(model).toLowerCase() === name.toLowerCase());
}

/**
 * A model that the user named comes first, then the session's. pi opens a session on another provider when its model
 * is gone, so an automatic card uses the session's model only if its provider wrote the last reply.
 */
export function selectModel(ctx: ExtensionContext, choice: ModelChoice, isAutomatic: boolean): ModelSelection {
  if (choice === "none") return { kind: "none", reason: "disabled" };
  const lastProvider = iterateBranchBackward(ctx).map(getReply).find(Boolean)?.provider;
  const select = (model: ChatModel): ModelSelection => {
    const isSameProvider = model.api !== VIRTUAL_MODEL_API && model.provider === lastProvider;
    return { kind: "model", model, disclosure: isSameProvider ? "full" : "restricted" };
  };
  const namedModel = choice === "session" ? undefined : findModelByName(ctx.modelRegistry, formatModelName(choice));
  if (namedModel) return select(namedModel);
  if (!ctx.model || !ctx.modelRegistry.hasConfiguredAuth(ctx.model)) return { kind: "none", reason: "unavailable" };
  if (!isAutomatic) return select(ctx.model);
  const model = ctx.model.api === VIRTUAL_MODEL_API ? findRoutedModel(ctx) : ctx.model;
  const selection = model && select(model);
  return selection?.kind === "model" && selection.disclosure === "full"
    ? selection
    : { kind: "none", reason: "other-provider" };
}

/** The physical model that wrote the last reply, unless the user has selected another model since. */
function findRoutedModel(ctx: ExtensionContext): ChatModel | undefined {
  const entry = iterateBranchBackward(ctx).find(
    (candidate) => candidate.type === "model_change" || getReply(candidate),
  );
  const reply = entry && getReply(entry);
  return reply && findModelByName(ctx.modelRegistry, formatModelName({ provider: reply.provider, id: reply.model }));
}

/** A request that failed or was aborted before any content is not a reply. */
function getReply(entry: SessionEntry): AssistantMessage | undefined {
  const message = entry.type === "message" ? entry.message : undefined;
  return message?.role === "assistant" && message.content.length > 0 ? message : undefined;
}
