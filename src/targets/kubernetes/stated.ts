// A container of a Pod as its definition describes it, with the lines. kubectl itself reads what is started.
import { posix } from 'node:path';
import type { DataPath } from '../../model/finding.js';
import { isBelow } from '../../pack/tree-paths.js';
import { isModelLogin } from '../agents.js';
import type { StatedContainer, StatedMount } from '../containers/stated.js';
import type { Place } from '../scanner.js';
import { isOn } from './hazards.js';
import { OWN_VOLUMES } from './isolate.js';
import { kindOf, listAt, nameOf, namespaceOf, textAt } from './objects.js';
import { keysOf, usesByVolume } from './stores.js';
import { type Attached, attachedTo } from './volumes.js';
import { type Seat, seatsOf, workloadsAmong } from './workloads.js';
import type { Written } from './written.js';

const NODES_STATE = /^\/($|(var|proc|sys|dev|root|home)(\/|$)|etc($|\/(kubernetes|rancher|ssh)))/;

export class StatedPod {
  /** The path to the container in the Pod's spec. */
  readonly own: DataPath;
  readonly attached: readonly Attached[];

  constructor(
    readonly seat: Seat,
    /** All of the definition. */
    readonly written: readonly Written[],
    readonly root: string,
    private readonly placeIn: Written['at'],
  ) {
    const { workload, container } = seat;
    this.own = ['containers', listAt(workload.spec, 'containers').indexOf(container)];
    this.attached = attachedTo(container, workload.spec);
  }

  /** By a path in the Pod's spec. What is not written stands at its nearest parent. */
  readonly at = (...path: DataPath): Place => this.placeIn(...this.seat.workload.path, ...path);

  /** Those that are for the workload's namespace. */
  get neighbours(): Written[] {
    const home = namespaceOf(this.seat.workload.object);
    return this.written.filter(({ object }) => home === '' || [home, ''].includes(namespaceOf(object)));
  }

  placeOf({ mount }: Attached): Place {
    return this.at(...this.own, 'volumeMounts', listAt(this.seat.container, 'volumeMounts').indexOf(mount));
  }

  get variables(): Map<string, Place> {
    const { container } = this.seat;
    const keysIn = (kind: string, name: string): string[] =>
      this.neighbours.flatMap(({ object }) =>
        kindOf(object) === kind && nameOf(object) === name ? keysOf(object) : [],
      );
    const whole = listAt(container, 'envFrom').flatMap((source, index) =>
      [
        ...keysIn('Secret', textAt(source, 'secretRef', 'name')),
        ...keysIn('ConfigMap', textAt(source, 'configMapRef', 'name')),
      ].map((key): [string, Place] => [textAt(source, 'prefix') + key, this.at(...this.own, 'envFrom', index)]),
    );
    const named = listAt(container, 'env').map((variable, index): [string, Place] => [
      textAt(variable, 'name'),
      this.at(...this.own, 'env', index),
    ]);
    return new Map([...whole, ...named]);
  }

  /** What ends with the Pod is nothing to declare, unless it holds a model's login. */
  private mountOf(attached: Attached): StatedMount[] {
    const { path: target, mount, volume, sort } = attached;
    const common = { target, writable: !isOn(mount.readOnly), place: this.placeOf(attached) };
    if (sort === 'hostPath') {
      const source = posix.join('/', textAt(volume, 'hostPath', 'path'), textAt(mount, 'subPath'), '.');
      if (isBelow(this.root, source)) return [{ ...common, from: 'twin', source }];
      // A node serves other workloads too, so no agent is meant to change it or to read its state.
      return common.writable || NODES_STATE.test(source) ? [] : [{ ...common, from: 'host', source }];
    }
    if (!OWN_VOLUMES.includes(sort)) return [{ ...common, from: 'volume', source: textAt(volume, 'name') }];
    const isLogin = usesByVolume('secret', volume).length > 0 && isModelLogin(target);
    return isLogin ? [{ ...common, from: 'volume', source: '', writable: false }] : [];
  }

  get container(): Omit<StatedContainer, 'isRouted'> {
    const { root, variables, attached, seat } = this;
    const mounts = attached.flatMap((each) => this.mountOf(each));
    return { root, place: this.at(...this.own), mounts, variables, settings: [], lasts: seat.workload.lasts };
  }
}

/** Each container of a definition that an agent may run in. */
export function statedPods(written: readonly Written[], root: string): StatedPod[] {
  return written.flatMap(({ object, at }) =>
    seatsOf(workloadsAmong([object])).map((seat) => new StatedPod(seat, written, root, at)),
  );
}
