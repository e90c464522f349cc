$defs:
  TargetKind: {enum: [synthetic, command, mcp, recorded]}
  ModelFault:
    enum:
      - ignores-read-only
      - mounts-workspace
      - inherits-environment
      - ignores-egress-policy
      - shares-temporary-folder
      - follows-links-outside
  Target:
    fields:
      name: {is: Name, description: Unique in the repository. It is how the target is known across commits.}
      classification: Classification
      kind: TargetKind
      description?: {is: Text, description: 'What is observed: runtime, version, image, cluster.'}
      authorization?:
        description: Who allowed a live characterization, and where that is written down.
        fields: {by: Text, reference: Text}
      command?: {is: Argv, description: 'Starts the sandbox. Runs beside this file, without a shell.'}
      prepare?: {is: Argv, description: Runs before a trial or replay.}
      env?:
        description: Variables for the launcher itself. The values are digested, never shown.
        type: object
        additionalProperties: {type: string}
      watch?:
        is: Texts
        description: Globs of files whose change makes the evidence stale. A leading / is the work tree's root.
      model?:
        description: How a synthetic target's model behaves.
        fields:
          revocation_delay_ms?: Count
          faults?: {list: ModelFault, description: 'Misconfigurations to build in, to see a case fail.'}
