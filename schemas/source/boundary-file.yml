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
      leaks?: {list: LeakId, minItems: 1, description: 'Only these leaks are accepted. Left out, the whole case is.'}
      reason: Text
      until?: {is: Day, description: 'The last day (UTC) on which it holds. Optional only for a simulation.'}
