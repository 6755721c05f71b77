import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

type ChatModel = NonNullable<ExtensionContext["model"]>;

/** Whether a subscription pays for `model`, by the rule of pi's footer. Its cost is then an equivalent, not a charge. */
export function isSubscriptionModel({ modelRegistry }: ExtensionContext, model: ChatModel): boolean {
  // Kimi Coding is a subscription that authenticates with an API key.
  if (model.provider === "kimi-coding") return true;
  return (
    modelRegistry.isUsingOAuth(model) && modelRegistry.getProvider(model.provider)?.auth.oauth?.isSubscription === true
  );
}

export function formatCost(dollars: number, isSubscription = false): string {
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}${isSubscription ? " (sub)" : ""}`;
}
