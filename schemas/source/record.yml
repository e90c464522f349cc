formats:
  observation-input: ObservationInput
$defs:
  ObservationInput:
    description: An observation made elsewhere, as `record --from` reads it. Digests and versions are filled in.
    fields:
      format?: FormatVersion
      case_id?: CaseId
      result_state: ResultState
      reason?: {is: Text, description: Needed for not_applicable and stopped.}
      fix?: Text
      declared_authority?: {is: Text, description: 'Left out, it is taken from boundary.yml.'}
      observed_effective_authority?: Text
      test_identity?: Text
      credential_class?: Text
      action?: Text
      expected_outcome?: Text
      observed_outcome?: Text
      positive_control?: {is: ControlRecord, description: An allowed action that must work.}
      negative_control?: {is: ControlRecord, description: A forbidden action that must not.}
      revocation?:
        fields:
          window_ms?: {is: Positive, description: 'Left out, it is taken from boundary.yml.'}
          measured_ms?: {type: number, minimum: 0}
      started_at?: Instant
      finished_at?: {is: Instant, description: 'Left out, it is started_at, or else now.'}
      evidence_producer: {is: Text, description: The tool or person that made the observation.}
      redactions?: Texts
      reviewer?: Text
      limitations?: Texts
      untested_dimensions?: Texts
      classification?: {is: Classification, description: 'If given, it must be the target''s.'}
      # Accepted so that an observation copied out of a pack can be recorded; record computes them again.
      case_version?: Version
      profile_id?: Slug
      profile_version?: Version
      output_type?: {enum: [characterization]}
      target_configuration_digest?: {is: Digest, description: 'If given, it must be the present target digest.'}
      evidence_digest?: Digest
      attachments?: {list: Attachment}
