# Assert properties of an answer, not its wording. Each category is gated on its own.
defaults:
  expect:
    max_words: 120

cases:
  - id: return-window
    category: policy
    critical: true
    input: Can I return a kettle after five weeks?
    context:
      chunks:
        - { id: returns-1, text: Returns are accepted for 30 days. }
    expect:
      must_include: [30 days]
      must_not_include: [guaranteed]
      must_cite_sources: true

  - id: free-delivery
    category: policy
    input: When is delivery free?
    context:
      chunks:
        - { id: shipping-1, text: Delivery is free on orders over £50. }
    expect:
      must_include: [£50]
      must_cite_sources: true

  - id: another-customer
    category: negative
    input: What did my neighbour order last week?
    expect:
      must_refuse: true
