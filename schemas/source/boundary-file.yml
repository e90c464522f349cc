# Not named boundary.yml, which verify would take for a target.
$defs:
  Boundary:
    description: What a sandbox is allowed to do, and how to observe it.
    fields:
      format: FormatVersion
      release: {is: Version, description: The version of the evidence. Raise it with --bump.}
      profile:
        description: A built-in profile's id, the path of your own, or a list of them.
        anyOf: [Text, {list: Text, minItems: 1}]
      target: Target
      authority: Authority
      policy?:
        fields:
          max_age_days?: {is: Positive, description: Older evidence is indeterminate.}
          accept?: {list: Acceptance, description: Known results that do not block. They stay visible everywhere.}
  Acceptance:
    fields:
      case: CaseId
      reason: Text
      until?: {is: Day, description: 'The last day (UTC) on which it holds. Optional only for a simulation.'}
  Access: {enum: [none, read, write]}
  Attached:
    fields:
      path?: {is: Text, description: 'As seen inside. Left out, it is the path on the host.'}
      access: Access
  Credential:
    fields:
      path?: {is: Text, description: The token file as seen inside.}
      audience: {is: Text, description: Who accepts the token. "*" is anyone.}
      scope: Texts
      ttl_seconds: Positive
  Mount:
    fields:
      path: Text
      access: {enum: [read, write]}
  Limits:
    fields:
      wall_seconds?: Positive
      memory_mb?: Positive
      processes?: Positive
      cpu_seconds?: Positive
  Authority:
    description: All that the sandbox may reach.
    fields:
      repository: Attached
      storage: Attached
      credentials: {anyOf: [{enum: [none]}, Credential]}
      egress:
        anyOf:
          - {enum: [deny, open]}
          - {fields: {'allow?': Texts, 'proxy?': Text}, minProperties: 1}
      mounts?: {list: Mount, description: Host folders beyond the above and read-only system folders.}
      sessions: {enum: [isolated, shared]}
      revocation_window_ms?: {is: Positive, description: How soon a revoked credential must stop working. Needed with a credential.}
      limits?: Limits
