import { COMPOSE_SCANNER } from './compose/scanner.js';
import { DEV_CONTAINER_SCANNER } from './devcontainer/scanner.js';
import type { Scanner } from './scanner.js';
import { UNOBSERVED_SCANNERS } from './unobserved.js';

/** The registry of what `scan` looks for. */
export const SCANNERS: readonly Scanner[] = [DEV_CONTAINER_SCANNER, COMPOSE_SCANNER, ...UNOBSERVED_SCANNERS];
