import { getMatchEnd, type Span } from "./span.ts";
import { readValue } from "./values.ts";

/**
 * Programs whose secret argument has no telling name, each with what precedes that argument. The same option means
 * something else elsewhere (`mkdir -p`, `docker run -u`). Options such as `--password` are name and value pairs.
 */
const SECRET_ARGUMENTS: [programs: string, prefix: RegExp][] = [
  ["[Ll]og ?in (?:with|as)|[Cc]red(?:ential)?s(?::| are)", /^ \S{1,60} \/ /],
  ["mysql(?:dump|admin|sh)?|mariadb(?:-dump)?|7z|unrar", / -p(?=\S)/],
  ["mongo(?:sh|dump|restore|export|import)?|sshpass|login|twine upload|cqlsh|cypher-shell", / -p ?/],
  ["sqlcmd|bcp|unzip|zip|ipmitool|mosquitto_[ps]ub", / -P ?/],
  ["redis-cli|valkey-cli", / -a | AUTH /],
  ["ldap(?:search|add|modify|whoami)|add-generic-password", / -w ?/],
  [
    "curl|http|https(?= )|wget",
    / (?:-u|-U|--user|--proxy-user|-a|--auth)[ =]?["']?(?:[^\s:"']{0,100}:(?![\s"'])|(?=[\w-]{16}))/,
  ],
  ["secret set", / (?:-b|--body)[ =]/],
  ["htpasswd", / -\w{0,4}b\w{0,4}(?: \S{1,100}){1,2} (?=\S+$)/],
  ["add_user|change_password", /^ \S+ /],
  ["ConvertTo-SecureString", /^ (?:-String )?/],
  ["xfreerdp", / \/p:/],
  ["snyk auth|vault login", /^ (?!-)/],
  ["net use", / \/user:\S+ /],
  ["openssl|nuget push", /[ =]pass:| -k /],
  ["ssh-keygen", / -[NP] /],
  ["sqlplus|expdp|impdp|smbclient", / \w{1,30}\/(?=\S{1,100}@)| -U ?[\w\\/.-]{1,60}%/],
  [
    "echo|printf",
    /^ (?:-n )?(?=\S{1,200} \| (?:sudo -S|(?:sudo )?chpasswd|.{0,100}(?:--password-stdin|--with-token|secret (?:set|put))))/,
  ],
  ["machine", /\slogin \S{1,100}\s{1,20}password /],
];

/** A program, one group for each row, then its arguments: up to the next command, across continued lines. */
const COMMAND = new RegExp(
  String.raw`\b(?:${SECRET_ARGUMENTS.map(([programs]) => `(${programs})`).join("|")})(?=( (?:\\\n|\n(?=\s{0,9}(?:login|password) )|(?! &&|; ).){1,300}))`,
  "g",
);

export function* findCommandSecrets(text: string): Generator<Span> {
  for (const command of text.matchAll(COMMAND)) {
    const row = SECRET_ARGUMENTS.find((_row, index) => command[index + 1]);
    const prefix = row?.[1].exec(command.at(-1) ?? "");
    if (!prefix) continue;
    const value = readValue(text, getMatchEnd(command) + getMatchEnd(prefix));
    if (value.shape !== "harmless" && !value.text.startsWith("-")) yield value;
  }
}
