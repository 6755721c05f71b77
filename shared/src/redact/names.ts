import { getMatchEnd, matchAt, type Span } from "./span.ts";

/**
 * What a name says about its value. A `password` is chosen by a person, so it can be ordinary words. A `token` is
 * generated. An `ambiguous` name (`key`, `session`) usually holds something harmless.
 */
export type NameKind = "password" | "token" | "ambiguous";

/** These count as the end of a longer word too: `PGPASSWORD`. */
const PASSWORD_WORDS = (
  "password|passwort|passwd|passphrase|passcode|pwd|psw|secret|psk|mnemonic|identified by|kennwort|contraseña|senha|" +
  "mot de passe|wachtwoord|lösenord|hasło|şifre|пароль|密码|密碼|密钥|口令|パスワード|비밀번호"
).split("|");
const TOKEN_WORDS = "token|credential|credentials|creds|authorization|bearer|cookie|токен|令牌|トークン|토큰".split(
  "|",
);
const LONG_WORDS = [...PASSWORD_WORDS, ...TOKEN_WORDS];
/** These count only as whole words (not `bypass`, `monkey`), or joined to a qualifier: `DBPASS`, `apikey`. */
const SHORT_WORDS =
  "pass|pw|pin|key|auth|pat|jwt|salt|pepper|seed|sig|signature|session|sessid|sid|login|schlüssel|clé|chave|clave|キー|ключ".split(
    "|",
  );
const KEY_QUALIFIERS = "api|app|access|secret|auth|private|account|signing|encryption|master|license";
const JOINED_NAME = new RegExp(
  `^(db|admin|root|user|ssh|store|key|require|smtp|mail|ftp|mysql|pg|ldap|bind|redis|php|${KEY_QUALIFIERS})(pass|pw|key|auth|sessid)$`,
);

/** Last words that do not change what a name holds: `secretValue`, `DB_PASSWORD_PROD`. */
const NEUTRAL_WORDS = "value val data string str text plain raw base b hex prod production staging dev old new".split(
  " ",
);
/** Last words of a name for something about a credential: `token_url`. */
const ATTRIBUTE_WORDS = (
  "id ids name file path dir url uri endpoint host type kind count length size limit ttl at expiry version field label " +
  "header prefix ref arn env error method mode model plan algorithm alg fingerprint user username pattern regex ts js py go rs rb"
).split(" ");
/** Words for other kinds of key and token: `primary_key`. */
const HARMLESS_QUALIFIERS = (
  "primary foreign public pub publishable sort partition cache object row idempotency routing translation storage host " +
  "page next continuation cancellation max eos pad"
).split(" ");

const NAME_END = new RegExp(
  `(?:(?:public|cache|${KEY_QUALIFIERS}) key|${[...LONG_WORDS, ...SHORT_WORDS].join("|")})(?:[\\w.-]*\\w)?`,
  "gi",
);
const NAME_START = /(?<=([\w.-]{0,60}))/y;

/** Finds the identifiers, options and phrases that hold one of the words above. */
export function* findNames(text: string): Generator<Span> {
  for (const match of text.matchAll(NAME_END)) {
    yield { start: match.index - (matchAt(NAME_START, text, match.index)?.[1]?.length ?? 0), end: getMatchEnd(match) };
  }
}

/** Classifies `name` by its words, of which the last says most. Returns `undefined` if it does not name a credential. */
export function classifyName(name: string): NameKind | undefined {
  // Test runners print `PASS` before a test's name.
  if (name === "PASS") return "ambiguous";
  const words = splitWords(name.slice(-80));
  while (NEUTRAL_WORDS.includes(words.at(-1) ?? "")) words.pop();
  const [last = "", qualifier = ""] = words.toReversed();
  const phrase = words.join(" ");
  if (last === "id" && /(?:session|secret)$/.test(qualifier)) return "ambiguous";
  if (ATTRIBUTE_WORDS.includes(last)) return undefined;
  if ((last === "key" || last === "token") && HARMLESS_QUALIFIERS.includes(qualifier)) return undefined;
  if (/(?:(?:fastcgi|uwsgi|render) pass|existing secret)$/.test(phrase)) return undefined;
  if (last === "pass" || last === "pw") return qualifier ? "password" : "token";
  if (PASSWORD_WORDS.some((word) => phrase.endsWith(word))) return "password";
  if (TOKEN_WORDS.some((word) => phrase.endsWith(word))) return "token";
  if (qualifier && (last === "key" || last === "auth" || last === "pat")) return "token";
  const hasWord = LONG_WORDS.some((word) => phrase.includes(word));
  return hasWord || words.some((word) => SHORT_WORDS.includes(word.replace(/(?<!s)s$|(?<=session)id$|^api/, "")))
    ? "ambiguous"
    : undefined;
}

function splitWords(name: string): string[] {
  const words =
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[^\d_. -]+/g) ?? [];
  return words.flatMap((word) => JOINED_NAME.exec(word)?.slice(1) ?? word);
}
