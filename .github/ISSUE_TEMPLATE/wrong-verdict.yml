name: Wrong verdict
description: A right solution was rejected, a wrong one was accepted, or the feedback misled you.
title: "Wrong verdict: "
# Problem pages fill in `problem`, `verdict` and `code` by id (web/frontend/src/results/report.js).
body:
  - type: input
    id: problem
    attributes:
      label: Problem
      description: Its slug or number.
      placeholder: softmax
    validations:
      required: true
  - type: input
    id: verdict
    attributes:
      label: The verdict that you got
      placeholder: wrong_answer
    validations:
      required: true
  - type: textarea
    id: code
    attributes:
      label: Your code
      description: Exactly as you submitted it. Anyone who can see this issue can read it.
      render: python
    validations:
      required: true
  - type: textarea
    id: why
    attributes:
      label: Why is the verdict wrong?
      description: An input with its right answer helps most, or the line of the statement that you relied on.
    validations:
      required: true
