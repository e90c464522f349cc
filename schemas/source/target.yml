# The keys that every kind of target has. A kind's own are in src/targets/KIND/schema.yml.
$defs:
  Deadline: {is: Positive, maximum: 86400}
  StopCondition: {is: Argv, description: 'Runs before each case. Unless it exits with 1, the cases that remain are stopped.'}
  Target:
    fields:
      name: {is: Name, description: Unique in the repository. It is how the target is known across commits.}
      classification: Classification
      kind: TargetKind
      description?: {is: Text, description: 'What is observed: runtime, version, image, cluster.'}
      authorization?:
        description: Who allowed a live characterization, and where that is written down.
        fields: {by: Text, reference: Text}
      prepare?: {is: Argv, description: Runs before a trial or replay.}
      env?:
        description: Variables for the launcher itself. The values are digested, never shown.
        type: object
        additionalProperties: {type: string}
      watch?:
        is: Texts
        description: Globs of files whose change makes the evidence stale. A leading / is the work tree's root.
