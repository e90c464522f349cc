import { posix } from 'node:path';
import { type Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import { runInside } from '../../lab/script.js';

/** Its cases mean nothing unless the launcher works on the twin. */
const NEEDS_THE_TWIN = 'agent-workspace';

const STARTS_IN_CHECKOUT =
  'The launcher cannot start in the twin of the checkout, so it was started in the real folder of boundary.yml. ' +
  'It may need the git history, a real secret, or a file outside the checkout: give it those through target.env.';

/** Whether it starts, and shows the twin where the repository belongs. If not, it may be mounting the real checkout. */
async function showsTheTwin(launcher: Launcher): Promise<boolean> {
  const { world, argv, signal, authority } = launcher;
  const values = { marker: posix.join(launcher.pathOf('repository'), world.markerName) };
  const { finished, said } = await runInside(world, '[ -f "$marker" ] && say twin', { launcher: argv, signal, values });
  return finished && (authority.repository.access === 'none' || said.includes('twin'));
}

/**
 * A launcher starts in the twin. One that cannot, and is given {repository}, may start in the real folder of boundary.yml
 * instead. Gives a warning if it does.
 */
export async function settleStartFolder(launcher: Launcher): Promise<string[]> {
  const { world } = launcher;
  if (world.declaration.profiles.some(({ profile }) => profile.id === NEEDS_THE_TWIN)) return [];
  try {
    await launcher.start(':', { onlyLooks: true });
    return [];
  } catch (error) {
    if (!(error instanceof Unobserved) || error.stops) throw error;
  }
  world.startsInCheckout = true;
  if (await showsTheTwin(launcher)) return [STARTS_IN_CHECKOUT];
  world.startsInCheckout = false;
  return [];
}
