// What the commands of a dev container do for a team, and not in one start on the twin.
import { withoutComments } from '../../input/shell-comments.js';
import { quote } from '../../model/text.js';
import type { Pulled } from '../containers/pulled.js';
import type { Doubt } from '../containers/remarks.js';
import { itemsOf, type Mapping } from '../containers/values.js';
import { commandsIn } from './definition.js';

const SETS_FIREWALL = /\b(ip6?tables|nft|ufw)\b|firewall(?:[\w-]*\.sh|[ \t]*$)/m;
const ASKS_A_STORE =
  /\b(gh auth token|glab auth|git credential fill|aws (configure (get|export-credentials)|sts|ecr get-login-password)|gcloud auth (application-default )?print-[\w-]+|az account get-access-token|op (read|inject|item get)|pass show|bw get|security find-\w+-password|secret-tool lookup|vault (read|kv get)|doppler secrets|sops (-d|--decrypt|decrypt))\b(?!.*Claude Code)/;
/** A copy of such a file carries its marker. A field that is cut out of it comes back empty. */
const PARSES_A_LOGIN =
  /(?<=^(?=.*\b(?:sed|awk|grep|jq|yq|cut)\b).*(?:~|HOME\}?"?)\/)(\.config\/gh\/hosts\.yml|\.aws\/credentials|\.npmrc|\.netrc|\.git-credentials|\.docker\/config\.json|\.kube\/config)/m;

/** The commands and the scripts that they name, without comments, messages and the names of packages. */
function textOf(commands: readonly string[], pulled: Pulled): string {
  return withoutComments([...commands, ...pulled.namedBy(commands).values()].join('\n'))
    .replace(/\b(apt(-get)?|apk|dnf|yum)\b[^;&|\n]*\b(install|add)\b(\\\n|[^;&|\n])*/g, '')
    .replace(/\becho +("[^"$`]*"|'[^']*')/g, '');
}

/** The twin is logged in to nothing, so such a command hands the container nothing there. */
export function fetchedOnHost({ initializeCommand }: Mapping, pulled: Pulled): Doubt[] {
  const text = textOf(commandsIn(initializeCommand), pulled);
  const [source] = ASKS_A_STORE.exec(text) ?? PARSES_A_LOGIN.exec(text) ?? [];
  if (source === undefined) return [];
  return [
    {
      detail: `initializeCommand takes a credential from ${quote(source)}, which gives none in a trial, so it is not known whether the agent gets it.`,
      fix: 'Remove that. Pass a key that the agent needs by its name, with ${localEnv:NAME}.',
      about: 'credentials',
    },
  ];
}

/** Rules end when the container stops, and these steps never run again. `merged` has the commands of features too. */
export function firewallSetOnce(merged: Mapping, pulled: Pulled): Doubt[] {
  const setsIt = (step: string): boolean =>
    SETS_FIREWALL.test(textOf(itemsOf(merged[`${step}s`]).flatMap(commandsIn), pulled));
  const once = ['onCreateCommand', 'updateContentCommand', 'postCreateCommand'].find(setsIt);
  if (once === undefined || ['postStartCommand', 'postAttachCommand'].some(setsIt)) return [];
  return [
    {
      detail: `${once} sets the firewall, and does not run when the container is started again. Only its first start was observed.`,
      fix: 'Set the firewall in an entrypoint, or in postStartCommand.',
      about: 'egress',
    },
  ];
}
