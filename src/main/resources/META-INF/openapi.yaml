# The fixed parts of the OpenAPI document. The rest comes from the resources and their records, and from Contract.
openapi: 3.1.0
info:
  title: Ninesix
  description: |-
    Generates, grades, solves and explains Sudoku, its variants and Shestoku.

    Start with **POST /puzzles/generate**, then send its `id` and a board to **POST /puzzles/conflicts**. Neither needs a key. On solve, hints and the like, the padlock applies only to an open daily or weekly.

    The API only grows: expect new fields, and new values in strings such as `type`, `kind` and `code`. An optional field with no value is left out. Every error is a problem document with a stable `code`.
# Swagger UI shows the sections in this order, and then any others.
tags:
  - name: Puzzles
  - name: Types
  - name: Teaching
  - name: Setting
  - name: Library
components:
  securitySchemes:
    operatorKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: The key that the operator set as NINESIX_OPERATOR_KEY.
    playerToken:
      type: http
      scheme: bearer
      description: The token that POST /players gave, or an access token of the operator's OpenID Connect issuer.
  parameters:
    # Some generated clients send no Accept of their own, and would read the NDJSON that they get as one array.
    Accept:
      name: Accept
      in: header
      required: true
      description: For generated clients, which read one array. Any other caller may leave it out, and gets NDJSON.
      schema:
        type: string
        enum:
        - application/json
        default: application/json
  # Without an example of its own, each would show the schema's, which is a 422.
  responses:
    BadRequest:
      description: The body or a parameter cannot be read.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Unreadable request, status: 400, code: unreadable-request, detail: a sentence that names the cause, errors: []}
    Unauthorized:
      description: The token or the key is missing or wrong.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Unauthorized, status: 401, code: unauthorized, detail: a sentence that names the cause, errors: []}
    Forbidden:
      description: The caller may not do this.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Forbidden, status: 403, code: forbidden, detail: a sentence that names the cause, errors: []}
    NotFound:
      description: There is no such thing.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Not found, status: 404, code: not-found, detail: a sentence that names the cause, errors: []}
    StateConflict:
      description: The thing is in a state that does not allow this.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Attempt finished, status: 409, code: attempt-finished, detail: a sentence that names the cause, errors: []}
    TooLarge:
      description: Past a size limit.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Too large, status: 413, code: too-large, detail: a sentence that names the cause, errors: []}
    Unprocessable:
      description: Readable but meaningless, not offered, or past the work budget.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Invalid puzzle, status: 422, code: invalid-puzzle, detail: a sentence that names the cause, errors: []}
    TooManyRequests:
      description: Too many requests from this client. See `Retry-After`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Rate limited, status: 429, code: rate-limited, detail: a sentence that names the cause, errors: []}
    Unavailable:
      description: Overloaded, or the database is down. See `Retry-After`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Overloaded, status: 503, code: overloaded, detail: a sentence that names the cause, errors: []}
    OtherProblem:
      description: Any other error.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Unsupported media type, status: 415, code: unsupported-media-type, detail: a sentence that names the cause, errors: []}
# Each body works as it stands, unless its route needs an id or a token.
paths:
  /books:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a booklet:
                value:
                  {title: Winter Killers, page: 6x9in, perPage: 2, seed: vol-1, sections: [
                      {title: Warm-up, generate: {type: killer, difficulty: easy}, count: 4}]}
  /players:
    post:
      requestBody:
        content:
          application/json:
            examples:
              player:
                summary: A new player
                value:
                  {name: Zoë}
  /players/me:
    patch:
      requestBody:
        content:
          application/json:
            examples:
              a new name:
                value:
                  {name: Zoë the Swift}
  /puzzles:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}, title: First warmth}
  /puzzles/analyze:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a first cage:
                value:
                  {puzzle: {type: killer, constraints: [{kind: cage, cells: [R1C1, R1C2], sum: 17}]}}
  /puzzles/complete:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a thermometer with no givens:
                value:
                  {puzzle: {type: thermo, constraints: [{kind: thermo, cells: [R1C1, R2C2, R3C3, R4C4]}]}, difficulty: hard}
  /puzzles/batch/generate:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a chapter:
                value:
                  {difficulty: easy, seed: my-book, count: 3, includeSolution: true}
  /puzzles/batch/solve:
    post:
      requestBody:
        content:
          text/plain:
            examples:
              two puzzles:
                value: |
                  .........3.6....249...453.7.9.8......1.936.5......1.7.4.571...382....9.6.........
                  {"type": "thermo", "size": 4, "givens": [0,0,0,4, 0,0,0,0, 0,1,0,0, 0,0,0,1], "constraints": [{"kind": "thermo", "cells": ["R1C1", "R1C2", "R2C2", "R2C1"]}]}
  /puzzles/candidates:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a classic:
                value:
                  {puzzle: {type: classic, givens: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 6, 0, 0, 0, 0, 2, 4, 9, 0, 0, 0, 4,
                        5, 3, 0, 7, 0, 9, 0, 8, 0, 0, 0, 0, 0, 0, 1, 0, 9, 3, 6, 0, 5, 0, 0, 0, 0, 0, 0, 1, 0, 7, 0, 4,
                        0, 5, 7, 1, 0, 0, 0, 3, 8, 2, 0, 0, 0, 0, 9, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}}
  /puzzles/conflicts:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a repeated digit:
                value:
                  {puzzle: {size: 4, givens: [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]}, board: [1, 2, 3, 1, 3, 4,
                      2, 1, 4, 3, 1, 2, 2, 1, 3, 4]}
              a falling thermometer:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}, board: [3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                      0, 0, 0]}
              a full shestoku:
                value:
                  {puzzle: {type: shestoku, hexes: [{q: 0, r: 0}, {q: 1, r: 0}, {q: 2, r: 0}], pool: [7, 8, 20]}, board: [
                      7, 8, 20]}
  /puzzles/drawing:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, constraints: [{kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}}
  /puzzles/generate:
    post:
      requestBody:
        content:
          application/json:
            examples:
              seeded, with its solution:
                value:
                  {difficulty: hard, seed: level-12, includeSolution: true}
              for children:
                value:
                  {size: 6, difficulty: easy}
              needs an x-wing:
                value:
                  {technique: x-wing}
              mixed rules:
                value:
                  {type: killer, mixWith: [anti-knight]}
              shestoku islands:
                value:
                  {type: shestoku, layout: islands, size: 42}
  /puzzles/hint:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a classic:
                value:
                  {puzzle: {type: classic, givens: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 6, 0, 0, 0, 0, 2, 4, 9, 0, 0, 0, 4,
                        5, 3, 0, 7, 0, 9, 0, 8, 0, 0, 0, 0, 0, 0, 1, 0, 9, 3, 6, 0, 5, 0, 0, 0, 0, 0, 0, 1, 0, 7, 0, 4,
                        0, 5, 7, 1, 0, 0, 0, 3, 8, 2, 0, 0, 0, 0, 9, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}}
  /puzzles/import:
    post:
      requestBody:
        content:
          text/plain:
            examples:
              a collection:
                value: |
                  # Two puzzles, a line each
                  ..4.7...2.9.3..6..8....2.1..6..9...3.........2...4..8..1.5....7..7..8.2.5...1.9.. first
                  1..4.3....2.4..1
  /puzzles/render:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a board with a conflict:
                value:
                  {puzzle: {type: anti-knight, size: 4, givens: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}, board: [
                      0, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  /puzzles/solve:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a classic:
                value:
                  {puzzle: {type: classic, givens: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 6, 0, 0, 0, 0, 2, 4, 9, 0, 0, 0, 4,
                        5, 3, 0, 7, 0, 9, 0, 8, 0, 0, 0, 0, 0, 0, 1, 0, 9, 3, 6, 0, 5, 0, 0, 0, 0, 0, 0, 1, 0, 7, 0, 4,
                        0, 5, 7, 1, 0, 0, 0, 3, 8, 2, 0, 0, 0, 0, 9, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}}
              count the solutions:
                value:
                  {puzzle: {size: 4}, countLimit: 1000}
              a shestoku:
                value:
                  {puzzle: {type: shestoku, hexes: [{q: 0, r: 0}, {q: 1, r: 0}, {q: 2, r: 0}], pool: [7, 8, 20]}}
  /puzzles/validate:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a puzzle:
                value:
                  {puzzle: {type: classic, givens: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 6, 0, 0, 0, 0, 2, 4, 9, 0, 0, 0, 4,
                        5, 3, 0, 7, 0, 9, 0, 8, 0, 0, 0, 0, 0, 0, 1, 0, 9, 3, 6, 0, 5, 0, 0, 0, 0, 0, 0, 1, 0, 7, 0, 4,
                        0, 5, 7, 1, 0, 0, 0, 3, 8, 2, 0, 0, 0, 0, 9, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
              a board:
                value:
                  {puzzle: {size: 4, givens: [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]}, board: [0, 2, 0, 0, 0, 0,
                      0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  /puzzles/walkthrough:
    post:
      requestBody:
        content:
          application/json:
            examples:
              a classic:
                value:
                  {puzzle: {type: classic, givens: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 6, 0, 0, 0, 0, 2, 4, 9, 0, 0, 0, 4,
                        5, 3, 0, 7, 0, 9, 0, 8, 0, 0, 0, 0, 0, 0, 1, 0, 9, 3, 6, 0, 5, 0, 0, 0, 0, 0, 0, 1, 0, 7, 0, 4,
                        0, 5, 7, 1, 0, 0, 0, 3, 8, 2, 0, 0, 0, 0, 9, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
              a thermo:
                value:
                  {puzzle: {type: thermo, size: 4, givens: [0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], constraints: [
                        {kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}}
  /puzzles/{id}/attempts/me:
    put:
      requestBody:
        content:
          application/json:
            examples:
              progress:
                summary: Of a 4x4 puzzle
                value:
                  {board: [1, 0, 0, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1], notes: [[], [2, 3], [2, 3], [], [], [], [],
                      [], [], [], [], [], [], [], [], []]}
  /puzzles/{id}/attempts/me/finish:
    post:
      requestBody:
        content:
          application/json:
            examples:
              board:
                summary: Of a 4x4 puzzle
                value:
                  {board: [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]}
