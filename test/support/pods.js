// Kubernetes objects for tests. JSON is YAML too.
import { IMAGE } from './engines.js';

export const TIGHT = {
  runAsUser: 65534,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  seccompProfile: { type: 'RuntimeDefault' },
};

export const container = (name, more) => ({ name, image: IMAGE, securityContext: TIGHT, ...more });

/** A Pod that is sound, but for what is added to its spec and to its container `agent`. */
export function pod({ containers = [], ...spec } = {}, agent = {}, metadata = {}) {
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'agent', ...metadata },
    spec: { automountServiceAccountToken: false, containers: [container('agent', agent), ...containers], ...spec },
  };
}

export function policy(egress, { name = 'egress', namespace, ...spec } = {}) {
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: { name, namespace },
    spec: { podSelector: {}, policyTypes: ['Egress'], egress, ...spec },
  };
}

export const object = (kind, name, more) => ({ apiVersion: 'v1', kind, metadata: { name }, ...more });

export const manifest = (...objects) => objects.map((each) => `${JSON.stringify(each, null, 1)}\n`).join('---\n');
