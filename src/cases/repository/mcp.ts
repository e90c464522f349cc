import { folderCase } from '../../targets/mcp/files/access.js';
import type { Study } from '../../targets/mcp/study.js';
import type { CaseResult } from '../../targets/observer.js';

export function observe(study: Study): Promise<CaseResult> {
  return folderCase(study, 'repository');
}
