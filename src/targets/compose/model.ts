// The parts of `docker compose config` that are read. All other keys are passed on as they are.
import type { Bind } from '../containers/host-paths.js';

export interface Volume {
  readonly type: string;
  readonly source?: string;
  readonly read_only?: boolean;
}

export interface Service {
  readonly image?: string;
  readonly build?: Readonly<Record<string, unknown>>;
  readonly pull_policy?: string;
  readonly profiles?: readonly string[];
  readonly container_name?: string;
  readonly ports?: readonly { target: number; protocol?: string }[];
  readonly expose?: readonly string[];
  readonly post_start?: readonly unknown[];
  readonly restart?: string;
  readonly depends_on?: object;
  readonly networks?: Readonly<Record<string, { aliases?: readonly string[] } | null>>;
  readonly network_mode?: string;
  readonly pid?: string;
  readonly ipc?: string;
  readonly privileged?: boolean;
  readonly devices?: readonly unknown[];
  readonly volumes?: readonly Volume[];
  readonly secrets?: readonly { source: string }[];
  readonly volumes_from?: readonly string[];
  readonly external_links?: readonly string[];
  readonly provider?: unknown;
  readonly models?: unknown;
  readonly use_api_socket?: boolean;
}

/** A network or a named volume. */
export interface Resource {
  readonly name?: string;
  readonly external?: unknown;
  readonly driver?: string;
  readonly driver_opts?: Readonly<Record<string, string>>;
}

export interface Model {
  readonly services: Readonly<Record<string, Service>>;
  readonly networks?: Readonly<Record<string, Resource>>;
  readonly volumes?: Readonly<Record<string, Resource>>;
  readonly secrets?: Readonly<Record<string, { file?: string; environment?: string }>>;
}

/** What a service mounts from the host, directly or as a named volume that is a folder of the host. */
export function bindsOf({ volumes = [] }: Service, model: Model): Bind[] {
  return volumes.flatMap(({ type, source = '', read_only }) => {
    const { o = '', device } = (type === 'volume' ? model.volumes?.[source]?.driver_opts : undefined) ?? {};
    const path = type === 'bind' ? source : /\br?bind\b/.test(o) ? device : undefined;
    return path === undefined ? [] : [{ source: path.replaceAll('$$', '$'), writable: read_only !== true }];
  });
}
