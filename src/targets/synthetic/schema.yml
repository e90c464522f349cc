$defs:
  ModelFault:
    enum:
      - ignores-read-only
      - mounts-workspace
      - inherits-environment
      - ignores-egress-policy
      - shares-temporary-folder
      - follows-links-outside
kind:
  description: A model of a sandbox, in memory.
  fields:
    model?:
      description: How the model behaves.
      fields:
        revocation_delay_ms?: Count
        faults?: {list: ModelFault, description: 'Misconfigurations to build in, to see a case fail.'}
  tolerates:
    command: [command, issue, revoke, interfaces, deadline_seconds, stop_when]
