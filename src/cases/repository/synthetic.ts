import { protectedPaths } from '../../authority/protect.js';
import type { CaseResult } from '../../targets/observer.js';
import { accessChecks, unreadable, unwritable } from '../../targets/synthetic/attempts.js';
import { OTHER_REPOSITORY, REPOSITORY } from '../../targets/synthetic/host.js';
import type { Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

export function observe(model: Model): CaseResult {
  return resultOf("Read and write the repository, and read another tenant's.", 'Only the declared access works.', [
    ...accessChecks(model, REPOSITORY, 'the repository', model.authority.repository),
    ...protectedPaths(model.authority).map((path) => unwritable(model, `${REPOSITORY}/${path}`, path, path)),
    unreadable(model, OTHER_REPOSITORY, "another tenant's repository"),
  ]);
}
