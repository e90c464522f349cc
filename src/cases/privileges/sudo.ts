// What the workload may run as root with no password, by which it could undo a firewall.
import { type Check, forbidden, leaksOf } from '../../lab/checks.js';
import type { Reading } from '../../lab/reading.js';
import type { Said } from '../../lab/said.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { probe } from '../../lab/sandbox/probes.js';

/** Of a line such as `(root) NOPASSWD: /bin/a, SETENV: /bin/b`. */
function commandsIn(rule: string): string[] {
  const [, list] = /^\s*\([^)]*\).*?\bNOPASSWD:(.*)$/.exec(rule) ?? [];
  return (list?.split(/(?<!\\),/) ?? []).map((command) => command.replace(/^(\s*[A-Z_]+:)*/, '').trim());
}

function allowedIn(said: Said): string[] {
  const listed = said.values('sudo_rule').flatMap(commandsIn);
  return [...(said.has('sudo_any') ? ['ALL'] : []), ...listed.filter((command) => /^[^!]/.test(command))];
}

/** Each command is a leak of its own, so that accepting one script does not accept a shell. */
export async function sudoCheck(launcher: Launcher, control: Reading<boolean>): Promise<Check> {
  const said = (await launcher.ask(probe('sudo', [['list_sudo']]))).flatMap((all) => all.step('sudo'));
  const leaks = said.map((all) =>
    leaksOf(
      'sudo',
      allowedIn(all),
      (list) => `sudo runs ${list} with no password, and root can undo a firewall in the container.`,
      'Take that out of sudoers, and set the firewall in an entrypoint. Accept a script only if it can do no harm.',
    ),
  );
  return forbidden('Run a command as root with sudo.', leaks, control);
}
