// What a kind offers to `scan`: its definitions in a repository, as they are written. No program is started for that.
import type { Authority, Leak, Target } from '../generated/formats.js';
import type { Trouble } from '../lab/reading.js';

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Something that a start would do beyond the twin. `what` follows "It", as in "is privileged". */
export interface Need {
  readonly what: string;
  readonly place?: Place;
}

/** One sandbox that a file defines. */
export interface Definition {
  readonly place: Place;
  /** For `target.name`. */
  readonly name: string;
  /** The keys of `target` that the kind reads, but for `file`. */
  readonly target: Pick<Target, 'kind' | 'service' | 'context'>;
  /** Left out, they are those for a sandbox. */
  readonly profiles?: readonly string[];
  /** A folder that is the definition's own, for its boundary.yml. What keeps the one read-only then keeps both. */
  readonly folder?: string;
  /** Commands that give one of GitHub's Ubuntu runners what a trial of it needs. */
  readonly setup?: readonly string[];
  /** What it states. Its egress is what it seems to have, which the observation may correct. */
  readonly authority: Authority;
  /** Each needs a yes. A kind asks `TrialContext.permit` for those that only its runtime reveals. */
  readonly needs: readonly Need[];
  /** It hands over variables whose names only the runtime knows. A model's key among them is intended too. */
  readonly hasUnnamedKeys?: boolean;
  /** Why this scan cannot start it, even with a yes. */
  readonly withheld?: Trouble;
  /** Files that are a part of it, and so are no definition of their own. With a service, only that service is. */
  readonly parts: readonly { readonly file: string; readonly service?: string }[];
  /** The line that opens a leak, and the change that closes it. */
  locate(leak: Leak): Place & { readonly fix: string };
}

/** Something that was found, and is not observed. */
export interface Remark {
  readonly place: Place;
  readonly message: string;
  readonly fix: string;
  /** It is, or may be, an agent's sandbox, so the scan cannot pass. */
  readonly blocks: boolean;
}

export interface Candidate {
  readonly file: string;
  /** That of the work tree. */
  readonly root: string;
  readonly text: string;
  /** The user named this very file, and so says that it is a sandbox. */
  readonly isNamed: boolean;
  /** The context of kubectl's that the user gave. */
  readonly context?: string;
}

export interface Scanner {
  /** For the list of what was looked for. */
  readonly looksFor: string;
  /** Matches the path, with forward slashes, of each file that may be a definition. */
  readonly files: RegExp;
  read(candidate: Candidate): (Definition | Remark)[] | Promise<(Definition | Remark)[]>;
}
