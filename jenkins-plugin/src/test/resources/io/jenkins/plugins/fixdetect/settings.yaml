unclassified:
  fixDetect:
    excludedJobs: "sandbox"
    importDepth: 50
    keepBuilds: 300
    confidence: "0.99"
    measure: "ochiai"
    bound: "0.25"
