import type { McpTarget } from '../../generated/formats.js';
import { commandPaths } from '../../pack/watch/named-paths.js';
import { adapterFaults } from '../adapter/faults.js';
import type { Kind } from '../kind.js';
import { mcpFaults } from './faults.js';

export function mcpKind(target: McpTarget): Kind {
  return {
    probes: 'mcp',
    faults: () => [...mcpFaults(target), ...adapterFaults(target)],
    async watches(folder) {
      if (target.file === undefined) return commandPaths(target);
      const { entryPaths } = await import('./entry/read.js');
      return [...commandPaths(target), ...(await entryPaths(folder, target.file, target.service))];
    },
    observers: (context) => [
      async () => (await import('../adapter/observer.js')).gateObserver(context),
      async () => (await import('./observer.js')).mcpObserver(context),
    ],
  };
}
