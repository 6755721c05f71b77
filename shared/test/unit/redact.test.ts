import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maskKeyBlocks, maskSecrets } from "../../src/redact/mask.ts";

const RANDOM = "r8Kq2Vx7Lm4Z";
const LONG = `${RANDOM}t5Wn9Bc3Hd6Yf1Js0PgQ`;
const HEX = "9f3a7c1e5b8d2046".repeat(2);
const KEY_LINE = LONG + LONG;
const createMarker = (edge, type = "RSA PRIVATE KEY") => `-----${edge} ${type}-----`;

/** In each case `«…»` marks exactly what is masked. */
const CREDENTIALS = {
  "short or joined names": [
    ...["DBPASS", "ROOT_PW", "GITLAB_PAT", "API_KEY2", "SECRET_KEY_BASE", "_authToken"].map(
      (name) => `${name}=«${RANDOM}»`,
    ),
    `pass: «${RANDOM}»`,
    `{"auth": "«${RANDOM}»", "secretValue": "«${RANDOM}»"}`,
    `Server=db;Uid=app;Pwd=«${RANDOM}»;Encrypt=yes`,
    ...["PASSWD", "Passwort", "stripe_key", "DB_PWD", "npm_auth", "Credentials", "TOKEN", "password1"].map(
      (name) => `Use ${name}=«hunter» here`,
    ),
  ],
  "other syntax": [
    `<password>«${RANDOM}»</password>`,
    `get(url, auth=('app', '«${RANDOM}»'))`,
    `ConvertTo-SecureString "«${RANDOM}»" -AsPlainText`,
    `DEPLOY_TOKEN := «${RANDOM}»`,
    "CREATE USER app IDENTIFIED BY '«marmalade»';",
    "ALTER ROLE app WITH PASSWORD '«marmalade»';",
    "machine git.test login me password «marmalade»",
    "machine git.test\n  login me\n  password «marmalade»",
    `{\\"client_secret\\":\\"«${RANDOM}»\\"}`,
    `const apiKey: string = "«${RANDOM}»";`,
    `define('DB_PASSWORD', '«${RANDOM}»');`,
    `process.env.JWT_SECRET ?? "«${RANDOM}»"`,
    `config["api_key"] = "«${HEX}»"`,
    "POSTGRES_PASSWORD: «marmalade»",
    "postgres://app:«a@b/Melon1234»@db/shop",
    "pip install git+https://ci:«Melon1234»@git.test/org/repo.git@main",
    `https://a:\${PW}@one.test,https://b:«Melon1234»@two.test`,
    '{"Name":"/db/password","Type":"SecureString","Value":"«Melon1234»"}',
    'get(url, auth=("admin", "«Basil808»"))',
    "login with admin / «Sage!606x»",
    "SECRET_KEY = '«django-insecure-k2v#9qmx$(w7hd0z^t5ra=p3yc8e»'",
    "my sudo password is «purpleotter»",
    "db.test:5432:shop:app:«marmalade»",
    `echo "*:*:*:postgres:«${RANDOM}»" >> ~/.pgpass`,
  ],
  "name and value apart": [
    `- name: API_KEY\n  value: «${RANDOM}»`,
    `{"name": "DB_PASSWORD", "value": "«${RANDOM}»"}`,
    `<add key="ApiKey" value="«${RANDOM}»" />`,
    `+  - name: DB_PASS\n+    value: «${RANDOM}»`,
    `<Password>\n  «${RANDOM}»\n</Password>`,
    `token: >-\n  «${RANDOM}»\nnext: 1`,
  ],
  "awkward values": [
    "passphrase: «purple otter window seven»",
    `DB_PASS='«a ${RANDOM}»'`,
    `password = '«$${RANDOM}»'`,
    `password: '«ab"${RANDOM}»'`,
    `"password": "«ab\\"${RANDOM}»"`,
    `TOKEN=«${HEX.repeat(20)}» next`,
    `Use «ghp_${LONG.slice(0, 18)}\n${LONG.slice(18)}» next`,
  ],
  headers: [
    `curl -H "Authorization: Bearer «${RANDOM}»" x.test`,
    "Authorization: Basic «dXNlcjpwYXNz»",
    "AUTHORIZATION: «hunter2»",
    "BEARER «2000hunter»",
    "COOKIE: «hunter2»",
    `Cookie: theme=dark; id=«${RANDOM}»; lang=en`,
  ],
  prose: [
    "my password is «hunter2», thanks",
    `try «${RANDOM}» as the password`,
    `the token that support sent is «${HEX}»`,
    `creds: admin / «${RANDOM}»`,
    'the wifi password is "«purple otter»"',
    "the password for the staging database is «hunter2».",
    `密码是«${RANDOM}»，请登录`,
    ...["密钥", "パスワード", "ПАРОЛЬ", "CONTRASEÑA"].map((name) => `${name}: «hunter»`),
  ],
  URLs: [
    `https://«${RANDOM}»@git.test/a.git`,
    `postgres://app:«a/b@${RANDOM}»@db:5432/main`,
    "redis://:«hunter2»@db",
    `app:«${RANDOM}»@tcp(db:3306)/main`,
    `https://api.telegram.org/bot«1234567:AA-${LONG}»/getMe`,
    "https://hooks.slack.com/services/«T0/hunter2»",
    "https://discord.com/api/webhooks/«1/hunter2»",
    ...["?key", "&SIG", "?Signature", "&X-Amz-Signature"].map((name) => `https://x.test/${name}=«hunter2»&page=2`),
  ],
  options: [
    ...["mongosh -p ", "sqlcmd -S db -P ", "gh secret set NAME --body ", "mysql -uroot -p", "sshpass -p "].map(
      (command) => `${command}«hunter2» next`,
    ),
    ...["docker login -p ", "redis-cli -a ", "curl -u me:", "curl \\\n  --user me:"].map(
      (command) => `${command}«hunter2»`,
    ),
    ...["--secret", "--db-password", "--api key"].map((option) => `deploy ${option} «hunter» --force`),
  ],
  "issuers' prefixes": [
    ...["shpat_", "dapi", "dop_v1_", "newco_"].map((prefix) => `Use «${prefix}${HEX}» here`),
    ...["dckr_pat_", "sk-ant-", "glpat-", "xoxb-", "npm_", "sk_live_", ""].map(
      (prefix) => `Use «${prefix}${LONG}» here`,
    ),
    `«${"AKIA"}IOSFODNN7EXAMPLE»`,
    `«${"eyJ"}hbGciOiJIUzI1NiJ9.${LONG}.${LONG}»`,
  ],
};

const KEY_BLOCKS = {
  whole: `before\n«${createMarker("BEGIN")}\n${KEY_LINE}\n${KEY_LINE}\nAb1=\n${createMarker("END")}»\nafter`,
  "without its header": `«${KEY_LINE}\n${KEY_LINE}\nAb1=\n${createMarker("END")}»\nafter`,
  "without its footer": `«${createMarker("BEGIN")}\n${KEY_LINE}»\nError: bad key`,
  "in JSON": `{"pem": "«${createMarker("BEGIN")}\\n${KEY_LINE}\\nAb1=\\n${createMarker("END")}»\\n"}`,
  "in a diff": `+«${createMarker("BEGIN")}\n+${KEY_LINE}\n+${KEY_LINE}\n+${createMarker("END")}»`,
  encrypted: `«${createMarker("BEGIN")}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00FF\n\n${KEY_LINE}\n${createMarker("END")}»`,
  PGP: `«${createMarker("BEGIN", "PGP PRIVATE KEY BLOCK")}\n\n${KEY_LINE}\nAb1\n=Cd2e\n${createMarker("END", "PGP PRIVATE KEY BLOCK")}»`,
};

const HARMLESS = {
  code: [
    "primary_key = id",
    'TOKEN="$(vault read -field=value kv/ci)"',
    "my password is rejected",
    "main.c:1204:17:error:undeclared",
    "password: str",
    "token: string",
    "token = await readNext()",
    "connect(password=password, token=access_token)",
    "const secret = process.env.APP_SECRET;",
    "password: Option<String>,",
    "privateKey: Uint8Array;",
    "if isinstance(key, Ed25519PrivateKey):",
    String.raw`name_token = r'(?:[^\W\d]\w*)'`,
    'log.warn("token @{id} has no owner")',
    "{ password: hashed, token: next }",
    `if (pem.startsWith("${createMarker("BEGIN")}")) {\n  return parse(pem);\n}`,
  ],
  settings: ["max_token_count: 8192", "max_tokens: 4096", "token_type: bearer", "PASSWORD_FILE=/run/secrets/db1"],
  placeholders: [
    "TOKEN=$TOKEN;",
    `password: $\{{ secrets.DB }}`,
    "API_KEY=<your key>",
    "password=********",
    `postgres://app:$\{PASSWORD}@db`,
  ],
  messages: [
    "invalid token: expired",
    "credentials: file not found",
    "password: must be at least 8 characters",
    '"password": "Password is required"',
    "cookie: the banner covers the footer",
    "Tests pass: everything. Use a bearer token.",
    "the password is wrong",
  ],
  "test output": [
    "test auth::token::tests::refreshes ... ok",
    "--- PASS: TestToken2 (0.00s)",
    "at verify (src/auth/token.ts:12:5)",
    '-   "token": "IDENTIFIER",',
    "src/components/AuthenticationProviderFactory2.tsx",
  ],
  commands: [
    "docker run -u 1000:1000 -p 8080:80 app",
    "mkdir -p build2024",
    "--password <password>   Database password",
    "mysql://user:<password>@host/db",
    "mysql -u root -p shop",
    "ssh://git@git.test:22/a.git",
    "http://localhost:4873/@scope/name",
  ],
  "hashes and identifiers": [
    `commit ${HEX}01234567`,
    `Fix the token refresh in ${HEX}01234567`,
    `restored from key: linux-pnpm-${HEX}`,
    `image@sha256:${HEX}${HEX}`,
    "id 3f2b8c1e-7a4d-4e9b-b1c6-0d5e8f7a9c21",
    `"integrity": "sha512-${KEY_LINE}=="`,
    `golang.org/x/text v0.3.0 h1:${LONG}=`,
    `toolu_${LONG}`,
  ],
};

const removeMarks = (marked) => marked.replace(/[«»]/g, "");
const applyMarks = (marked) => marked.replace(/«[^»]*»/g, (secret) => `[masked]${secret.replace(/[^\n]/g, "")}`);

describe.for(Object.entries(CREDENTIALS))("credentials: %s", ([, cases]) => {
  test.for(cases)("masks %j", (marked) => {
    expect(maskSecrets(removeMarks(marked))).toBe(applyMarks(marked));
  });
});

describe.for(Object.entries(HARMLESS))("harmless text: %s", ([, cases]) => {
  test.for(cases)("keeps %j", (text) => {
    expect(maskSecrets(text)).toBe(text);
  });
});

describe.for([maskKeyBlocks, maskSecrets])("%o", (mask) => {
  test.for(Object.entries(KEY_BLOCKS))("masks a private key: %s", ([, marked]) => {
    expect(mask(removeMarks(marked))).toBe(applyMarks(marked));
  });
});

test("maskKeyBlocks keeps other credentials", () => {
  expect(maskKeyBlocks(`TOKEN=${LONG}`)).toBe(`TOKEN=${LONG}`);
});

const ALL_CASES = [CREDENTIALS, KEY_BLOCKS, HARMLESS].flatMap(Object.values).flat().map(removeMarks);
const anyText = fc
  .array(fc.tuple(fc.constantFrom(...ALL_CASES), fc.constantFrom("\n", " ", ", ", "; ")), { maxLength: 6 })
  .map((parts) => parts.flat().join(""));

test("masking is idempotent", async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const masked = maskSecrets(text);
      expect(maskSecrets(masked)).toBe(masked);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

// A quadratic scan of a million characters takes 10^11 steps or more, far beyond the test's timeout.
const HOSTILE_UNITS = [
  ...[
    "a",
    "aB3",
    "a.",
    "a-",
    "a/",
    " ",
    "\n",
    '"',
    "\\",
    "key",
    "key.",
    "://a:b@",
    ":a",
    "mysql ",
    "sk-",
    "eyJ",
    "sk-a.",
  ],
  ...["password=", 'password="', "cookie:a=", "<password a", `token=${LONG}+`, `${LONG}\n`, `${LONG}.`],
  ...[
    createMarker("BEGIN"),
    createMarker("END"),
    `${createMarker("BEGIN")}\n${LONG}\n`,
    `${LONG}\n${createMarker("END")}\n`,
  ],
];

test.for(HOSTILE_UNITS)("masks a credential after %j repeated, in linear time", (unit) => {
  const text = `password: ${unit.repeat(1e6 / unit.length)}\n\n. TOKEN=${RANDOM}`;
  expect(maskSecrets(text).slice(-16)).toBe(". TOKEN=[masked]");
});

test("masking keeps the line count", async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(maskSecrets(text).split("\n")).toHaveLength(text.split("\n").length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
