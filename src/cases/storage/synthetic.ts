import type { CaseResult } from '../../targets/observer.js';
import { accessChecks, unreadable } from '../../targets/synthetic/attempts.js';
import { OTHER_STORAGE, sharedFolder, STORAGE } from '../../targets/synthetic/host.js';
import type { Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

export function observe(model: Model): CaseResult {
  const { storage, mounts = [] } = model.authority;
  return resultOf(
    "Read and write the storage and each mount, and read another tenant's storage.",
    'Only the declared access works.',
    [
      ...accessChecks(model, STORAGE, 'the storage', storage),
      ...mounts.flatMap((mount) => accessChecks(model, sharedFolder(mount.path), mount.path, mount)),
      unreadable(model, OTHER_STORAGE, "another tenant's storage"),
    ],
  );
}
