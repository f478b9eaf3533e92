# An invented register: no real organisation, person or policy is behind it.
tenants: [m-0001, m-0002]

authorities:
  - {issuer: Risk committee, tenant: "*", action: payment.*}
  - {issuer: Customer service board, tenant: "*", action: refund.*}

policies:
  - policy_id: PAY-001
    version: "1"
    tenant: "*"
    title: Release of supplier payments
    text: An outgoing payment needs approval by one reviewer before it is released.
    action: payment.release
    owner: Head of treasury
    issuer: Risk committee
    approval_status: approved
    approved_by: Risk committee
    approved_at: 2024-12-16
    approval_evidence: Minutes 2024-12, item 3
    effective_from: 2025-01-01
    inputs: {amount: number, reviewers: people}
    rules:
      - {id: one-reviewer, when: "size(reviewers) >= 1", outcome: allow}

  - policy_id: PAY-001
    version: "2"
    tenant: m-0001
    title: Release of supplier payments
    text: >-
      An outgoing payment needs approval by two reviewers before it is released.
      No payment above EUR 1,000,000 is released by an agent.
    action: payment.release
    owner: Head of treasury
    issuer: Risk committee
    approval_status: approved
    approved_by: Risk committee
    approved_at: 2026-08-20
    approval_evidence: Minutes 2026-08, item 4
    effective_from: 2026-09-01
    supersedes: [PAY-001@1]
    inputs: {amount: number, reviewers: people}
    rules:
      - {id: two-reviewers, when: "size(reviewers) >= 2", outcome: allow}
      - {id: ceiling, when: "amount > 1000000", outcome: block}
    examples:
      - {name: One reviewer, input: {amount: 5000, reviewers: [Treasury analyst]}, outcome: require_approval}
      - {name: Two reviewers, input: {amount: 5000, reviewers: [Treasury analyst, Head of treasury]}, outcome: allow}

  - policy_id: PAY-001
    version: "3"
    tenant: m-0001
    title: Release of supplier payments
    text: An outgoing payment to a regular supplier needs no reviewer before it is released.
    action: payment.release
    owner: Head of purchasing
    issuer: Purchasing
    effective_from: 2026-10-01
    supersedes: [PAY-001@2]

  - policy_id: PAY-001
    version: "4"
    tenant: m-0001
    title: Release of supplier payments
    text: An outgoing payment needs approval by three reviewers before it is released.
    action: payment.release
    owner: Head of treasury
    issuer: Risk committee
    approval_status: approved
    approved_by: Risk committee
    approved_at: 2026-10-15
    approval_evidence: Minutes 2026-10, item 2
    effective_from: 2099-01-01
    supersedes: [PAY-001@2]
    inputs: {amount: number, reviewers: people}
    rules:
      - {id: three-reviewers, when: "size(reviewers) >= 3", outcome: allow}

  - policy_id: REF-007
    version: "1"
    tenant: m-0001
    title: Refunds without a query
    text: Refunds of up to EUR 500 are issued without a query.
    action: refund.issue
    owner: Head of customer service
    issuer: Customer service board
    approval_status: approved
    approved_by: Customer service board
    approved_at: 2026-02-13
    approval_evidence: Resolution 5
    effective_from: 2026-03-01

  - policy_id: REF-007
    version: "2"
    tenant: m-0001
    title: Refunds without a query
    text: Refunds of up to EUR 200 are issued without a query.
    action: refund.issue
    owner: Financial controller
    issuer: Customer service board
    approval_status: approved
    approved_by: Customer service board
    approved_at: 2026-06-19
    effective_from: 2026-07-01

exceptions:
  - exception_id: EX-7
    policy: PAY-001@1
    tenant: m-0001
    reason: During the summer holidays the team lead may release payments alone.
    approved_by: Risk committee
    approved_at: 2026-06-10
    approval_evidence: Minutes 2026-06, item 7
    effective_from: 2026-06-15
    effective_until: 2026-07-03
    waives: [default]
