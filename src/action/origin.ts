import type { TargetReport } from '../model/report.js';
import { headOf, isOfCheckout } from '../receipt/origin.js';
import type { Origin } from '../receipt/statement.js';

/** The commit and the workflow run, from the runner's variables. What the runner does not say is left out. */
export function originOfRun(targets: readonly TargetReport[] = [], env: NodeJS.ProcessEnv = process.env): Origin {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  return {
    // A workflow can check out another commit than the one that started it. But a self-hosted runner also keeps the
    // checkout of the job before, so HEAD counts only for what was verified in it.
    commit: (targets.some(isOfCheckout) ? headOf('.') : undefined) ?? (env.GITHUB_SHA || undefined),
    tag: /^refs\/tags\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1],
    workflow_run:
      repository && id
        ? {
            repository,
            id,
            attempt: env.GITHUB_RUN_ATTEMPT || undefined,
            workflow: env.GITHUB_WORKFLOW_REF || undefined,
            event: env.GITHUB_EVENT_NAME || undefined,
            commit: env.GITHUB_SHA || undefined,
            url: server ? `${server}/${repository}/actions/runs/${id}` : undefined,
          }
        : undefined,
  };
}
