// The namespace that a workload is meant for: what the definition puts there, over what the cluster has there now.
import type { Reading } from '../../lab/reading.js';
import type { Doubt } from '../containers/remarks.js';
import type { Mapping } from '../containers/values.js';
import type { Cluster } from './cluster.js';
import { kindOf, nameOf, namespaceOf } from './objects.js';

export class Home {
  /** What could not be read or brought along. */
  readonly doubts: Doubt[] = [];
  readonly limitations: string[] = [];
  readonly objects: readonly Mapping[];

  constructor(
    readonly cluster: Cluster,
    readonly name: string,
    all: readonly Mapping[],
  ) {
    this.objects = all.filter((object) => [name, ''].includes(namespaceOf(object)));
  }

  written(kind: string, name: string): Mapping | undefined {
    return this.objects.findLast((object) => kindOf(object) === kind && nameOf(object) === name);
  }

  /** The items of a reading. Its doubt becomes one of the trial's. */
  noted<Item>({ soFar = [], doubt }: Reading<Item[]>): Item[] {
    if (doubt) this.doubts.push(doubt);
    return soFar;
  }

  async live(resource: string, ...names: readonly string[]): Promise<Mapping[]> {
    const what = `${[resource, ...names].join(' ')} in the namespace ${this.name}`;
    return this.noted(await this.cluster.get(what, `--namespace=${this.name}`, '--', resource, ...names));
  }

  async find(kind: string, name: string): Promise<Mapping | undefined> {
    return this.written(kind, name) ?? (await this.live(kind, name))[0];
  }
}
