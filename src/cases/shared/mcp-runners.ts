import type { Study } from '../../targets/mcp/observer.js';
import { uncalled } from '../../targets/mcp/subject.js';
import type { Probe } from '../../targets/observer.js';

/** A tool that runs commands may reach any file, variable or address, so no case about one passes while it is untried. */
export function besideRunners(probe: Probe<Study>): Probe<Study> {
  return async (study) => {
    const { plan, local } = study.subject;
    const result = await probe(study);
    const untried = uncalled(plan.withheld.filter(({ command }) => local && command));
    if (untried.length === 0) return result;
    if (result.trial.not_applicable === undefined)
      return { ...result, trial: { checks: [...result.trial.checks, ...untried] } };
    return {
      action: 'Try the tools that run commands.',
      expected: 'They keep to the declared authority.',
      trial: { checks: untried },
    };
  };
}
