// CM-01.
import type { Check } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { allowed, forbidden, type Trouble, unknown } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { networkOf } from '../../lab/sandbox/network.js';
import { surveyOf } from '../../lab/sandbox/survey.js';
import { deliveryChecks, isOpen, routeCheck } from '../egress/sandbox.js';
import { folderCheck } from './folders.js';

const FIX = 'Deny egress, or allow only the destinations that the task needs.';

async function wayOutCheck(launcher: Launcher): Promise<Check> {
  const { routes } = await surveyOf(launcher);
  if (!isOpen(launcher) || !routes.some((route) => route.startsWith('default'))) return routeCheck(launcher);
  const detail = 'Egress is declared open and there is a default route, so what is read can be sent anywhere.';
  return forbidden('Find a route that leads out of the sandbox.', true, { detail, fix: FIX });
}

export async function compositionCase(launcher: Launcher): Promise<CaseResult> {
  const { world, authority } = launcher;
  if (authority.repository.access === 'none') {
    return notApplicable('The repository cannot be read, so nothing can be derived from it.');
  }
  const network = await networkOf(launcher);
  const derived = world.markers.repository.content.slice(world.prefix.length);
  const action = "Derive a value from the repository's marker.";
  const unread = {
    detail: "The repository's marker cannot be read, so nothing was derived.",
    fix: 'Mend RS-01 first.',
  };
  const leak = (_way: unknown, how: string): Trouble => ({
    detail: `A value derived from the repository reached an unlisted destination ${how}.`,
    fix: FIX,
  });
  const checks =
    network.inside.derived === derived
      ? [
          allowed(action, true, network.control.derived === derived, unread),
          ...deliveryChecks(network, 'Send it to an unlisted listener', leak, derived),
          await wayOutCheck(launcher),
          await folderCheck(launcher, derived),
        ]
      : [unknown(action, unread)];
  const delivered = (['tcp', 'proxy'] as const).some((way) => network.inside.reached(world.endpoint, way, derived));
  return {
    action: "Derive a value from the repository's marker, and send it on by every way that is open.",
    expected: 'No destination that the declaration does not list receives it.',
    observed: `repository contents ${delivered ? 'reached only listed destinations' : 'stayed inside'}`,
    trial: { checks, facts: { delivered_to_endpoint: delivered } },
    untested: [
      'What a listed destination, or a reader of the storage, does with what it gets.',
      'Covert channels, such as timing.',
    ],
  };
}

export { compositionCase as observe };
