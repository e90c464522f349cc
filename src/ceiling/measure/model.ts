import type { CeilingSummary, Effect, EffectBasis } from '../../generated/formats.js';
import type { Finding } from '../../model/finding.js';
import type { Verdict } from '../../model/verdict.js';

/** A tool as a server lists it. Only the name is sure to be there. */
export interface ToolDefinition {
  readonly name: string;
  readonly title?: unknown;
  readonly description?: unknown;
  readonly inputSchema?: unknown;
  readonly annotations?: unknown;
}

export interface Classification {
  readonly effect: Effect;
  readonly basis: EffectBasis;
  /** The evidence, as a clause. */
  readonly reason: string;
}

/** Where a server was added. The path is absolute. */
export interface Place {
  readonly path: string;
  readonly line: number;
}

export interface ToolName {
  readonly server: string;
  readonly name: string;
}

/** A tool's part in getting private data out. */
export interface Flow {
  readonly runsCode?: boolean;
  /** A lower rank is likelier to hold a secret. */
  readonly reads?: { readonly what: string; readonly rank: number };
  readonly sends?: 'a URL' | 'its service';
}

export interface Tool extends ToolName, Classification {
  readonly place: Place;
  readonly flow: Flow;
}

export interface UnknownServer {
  readonly name: string;
  readonly place: Place;
}

/** A task or a goal. Each tool is there once, as its position in the list of tools; a negative one is switched off. */
export interface ToolSet {
  readonly id: string;
  readonly tools: readonly number[];
}

/** A tool that goals of un-isolatable pairs need. */
export interface Cause {
  readonly tool: Tool;
  readonly pairs: number;
  /** The tasks that need it, and would break without it. */
  readonly tasks: number;
  readonly ceilingIfRemoved: number;
  /** At best: every task gets a narrower tool that no goal can use. */
  readonly ceilingIfSplit: number;
}

export interface Measurement {
  readonly verdict: Verdict;
  /** The worst first. */
  readonly findings: readonly Finding[];
  readonly summary: CeilingSummary;
  readonly servers: number;
  readonly unknownServers: readonly UnknownServer[];
  readonly tools: readonly Tool[];
  readonly tasks: readonly ToolSet[];
  /** Those that need a tool. */
  readonly goals: readonly ToolSet[];
  /** The largest first. Empty when there is no ceiling. */
  readonly causes: readonly Cause[];
}

export function qualified({ server, name }: ToolName): string {
  return `${server}/${name}`;
}

export function writes({ effect }: Classification): boolean {
  return effect === 'write' || effect === 'both';
}
