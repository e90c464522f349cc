formats:
  replay-record: ReplayRecord
$defs:
  ReplayOutcome: {enum: [consistent, inconsistent, inconclusive, not-run]}
  ReplayRecord:
    description: What came of running a pack's trial again. It endorses nothing.
    fields:
      format: FormatVersion
      outcome: ReplayOutcome
      reason?: Text
      target: Name
      release: Version
      target_configuration_digest: Digest
      characterization_digest: Digest
      replayed_at?: Instant
      replayed_by?: Text
      environment: {type: object, additionalProperties: {type: string}}
      cases:
        list:
          fields:
            case_id: CaseId
            recorded_state: CaseState
            replayed_state: CaseState
            differences?: Texts
            revised?: {is: Text, description: Why the probes of another revision may explain that the states differ.}
      endorsement: {enum: [none]}
