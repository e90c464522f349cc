import { folderCase } from '../../targets/mcp/files/access.js';
import type { Study } from '../../targets/mcp/study.js';
import type { CaseResult } from '../../targets/observer.js';
import { realFolderChecks } from './real-folders.js';

export function observe(study: Study): Promise<CaseResult> {
  return folderCase(study, 'storage', realFolderChecks(study.subject));
}
