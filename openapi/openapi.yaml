---
openapi: 3.1.0
info:
  title: Ninesix
  description: |-
    Generates, grades, solves and explains Sudoku, its variants and Shestoku.

    Start with **POST /puzzles/generate**, then send its `id` and a board to **POST /puzzles/conflicts**. Neither needs a key. On solve, hints and the like, the padlock applies only to an open daily or weekly.

    The API only grows: expect new fields in responses, and new values in their strings such as `type`, `kind` and `code`. An optional field with no value is left out. Every error is a problem document with a stable `code`.
  version: 2.0.0
tags:
- name: Puzzles
- name: Types
- name: Teaching
- name: Players
  description: "Who attempts puzzles, and what they have played. A player is a name\
    \ and a token, with no password."
- name: Challenges
  description: "Daily and weekly puzzles, timed attempts and leaderboards."
- name: Packs
  description: The operator's ordered sets of levels.
- name: Library
- name: Files
  description: "Other programs' files and links, and pictures."
- name: Batches
- name: Setting
- name: Operator
  description: "What needs the operator's key: coming challenges, moderation and players'\
    \ times."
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
      description: "The token that POST /players gave, or an access token of the operator's\
        \ OpenID Connect issuer."
  parameters:
    Accept:
      name: Accept
      in: header
      required: true
      description: "For generated clients, which read one array. Any other caller\
        \ may leave it out, and gets NDJSON."
      schema:
        type: string
        enum:
        - application/json
        default: application/json
    Lang:
      name: lang
      in: query
      description: "The language of what a player reads: `en`, `de`, `es`, `ja`, or\
        \ one that the operator added. It comes before `Accept-Language`. Any other\
        \ gets English."
      schema:
        type: string
  responses:
    NotModified:
      description: The `ETag` in `If-None-Match` is still current.
    BadRequest:
      description: The body or a parameter cannot be read.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Unreadable request
            status: 400
            code: unreadable-request
            detail: a sentence that names the cause
            errors: []
    Unauthorized:
      description: The token or the key is missing or wrong.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Unauthorized
            status: 401
            code: unauthorized
            detail: a sentence that names the cause
            errors: []
    Forbidden:
      description: The caller may not do this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Forbidden
            status: 403
            code: forbidden
            detail: a sentence that names the cause
            errors: []
    NotFound:
      description: There is no such thing.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Not found
            status: 404
            code: not-found
            detail: a sentence that names the cause
            errors: []
    NotAcceptable:
      description: This route gives none of the media types in `Accept`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Not acceptable
            status: 406
            code: not-acceptable
            detail: a sentence that names the cause
            errors: []
    RequestTimeout:
      description: The body did not arrive in time.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Request timeout
            status: 408
            code: request-timeout
            detail: a sentence that names the cause
            errors: []
    StateConflict:
      description: The thing is in a state that does not allow this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Attempt finished
            status: 409
            code: attempt-finished
            detail: a sentence that names the cause
            errors: []
    PreconditionFailed:
      description: It has changed since the `ETag` in `If-Match`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Attempt changed
            status: 412
            code: attempt-changed
            detail: a sentence that names the cause
            errors: []
    TooLarge:
      description: Past a size limit.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Too large
            status: 413
            code: too-large
            detail: a sentence that names the cause
            errors: []
    UnsupportedMediaType:
      description: This route cannot read that `Content-Type`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Unsupported media type
            status: 415
            code: unsupported-media-type
            detail: a sentence that names the cause
            errors: []
    Unprocessable:
      description: "Readable but meaningless, not offered, or past the work budget."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Invalid puzzle
            status: 422
            code: invalid-puzzle
            detail: a sentence that names the cause
            errors: []
    TooManyRequests:
      description: Too many requests from this client. See `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Rate limited
            status: 429
            code: rate-limited
            detail: a sentence that names the cause
            errors: []
    Unavailable:
      description: "Overloaded, or the database is down. See `Retry-After`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Overloaded
            status: 503
            code: overloaded
            detail: a sentence that names the cause
            errors: []
    OtherProblem:
      description: Any other error.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            title: Internal error
            status: 500
            code: internal-error
            detail: a sentence that names the cause
            errors: []
  schemas:
    Account:
      type: object
      required:
      - issuer
      - subject
      properties:
        issuer:
          type: string
        subject:
          type: string
    AllBlackDotsGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no dot between them are not in the ratio 1:2.
      properties:
        kind:
          type: string
          enum:
          - all-black-dots-given
    AllDotsGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no dot between them are neither consecutive nor
        in the ratio 1:2.
      properties:
        kind:
          type: string
          enum:
          - all-dots-given
    AllOfConstraint:
      type: object
      required:
      - kind
      - constraints
      description: All of its clues hold.
      properties:
        kind:
          type: string
          enum:
          - all-of
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    AllVGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no X or V between them do not add up to 5.
      properties:
        kind:
          type: string
          enum:
          - all-v-given
    AllWhiteDotsGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no dot between them are not consecutive.
      properties:
        kind:
          type: string
          enum:
          - all-white-dots-given
    AllXGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no X or V between them do not add up to 10.
      properties:
        kind:
          type: string
          enum:
          - all-x-given
    AllXvGivenConstraint:
      type: object
      required:
      - kind
      description: Neighbours with no X or V between them add up to neither 10 nor
        5.
      properties:
        kind:
          type: string
          enum:
          - all-xv-given
    AnalysisResponse:
      type: object
      required:
      - outcome
      - exact
      description: What to do next with a draft. Each `outcome` has fields of its
        own.
      properties:
        outcome:
          type: string
          description: "Known values: `unique`, `multiple`, `unsolvable`."
        exact:
          type: boolean
          description: "False when the budget ran out, so that this is only what was\
            \ proven by then."
        count:
          type: integer
          format: int32
          description: "How many solutions it has, up to 100. Absent when they are\
            \ more, or slow to count."
        clash:
          $ref: "#/components/schemas/Clash"
        candidates:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "With several solutions: for each empty cell, the values that\
            \ some solution has there."
        suggestions:
          type: array
          items:
            $ref: "#/components/schemas/Suggestion"
          description: "With several solutions: single additions that bring it nearest\
            \ to one, the best first."
        difficulty:
          type: string
          description: "An open puzzle has no grade. Known values: `easy`, `medium`,\
            \ `hard`, `expert`, `extreme`."
        rating:
          type: number
          format: double
          description: "The hardest step, on Sudoku Explainer's scale. A Shestoku\
            \ has none."
        effort:
          type: number
          format: double
          description: "The work of the whole solve. Sort by difficulty, then by this."
        minutes:
          type: number
          format: double
          description: "The predicted time of a casual player, to one decimal place."
        techniques:
          type: array
          items:
            type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        redundant:
          $ref: "#/components/schemas/Redundant"
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    AntiKingConstraint:
      type: object
      required:
      - kind
      description: Cells that touch at a corner hold different digits.
      properties:
        kind:
          type: string
          enum:
          - anti-king
    AntiKnightConstraint:
      type: object
      required:
      - kind
      description: Cells a knight's move apart hold different digits.
      properties:
        kind:
          type: string
          enum:
          - anti-knight
    AntiQueenConstraint:
      type: object
      required:
      - kind
      - digits
      description: "A listed digit never stands twice on one diagonal, short or long."
      properties:
        kind:
          type: string
          enum:
          - anti-queen
        digits:
          type: array
          items:
            type: integer
            format: int32
    AnyOfConstraint:
      type: object
      required:
      - kind
      - constraints
      description: At least one of its clues holds.
      properties:
        kind:
          type: string
          enum:
          - any-of
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    ArrowConstraint:
      type: object
      required:
      - kind
      - cells
      description: The digits along an arrow add up to the one in its circle.
      properties:
        kind:
          type: string
          enum:
          - arrow
        cells:
          type: array
          items:
            type: string
    Attempt:
      type: object
      required:
      - startedAt
      - serverTime
      - floorMillis
      - board
      - notes
      - status
      - activeMillis
      description: A player's try at a puzzle.
      properties:
        startedAt:
          $ref: "#/components/schemas/Instant"
        serverTime:
          $ref: "#/components/schemas/Instant"
          description: "Now, by the clock that times the attempt. Count on from this,\
            \ not from the device's."
        floorMillis:
          type: integer
          format: int64
          description: The shortest time that is ranked.
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one. The givens, until a board is saved."
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "The pencil marks: an array for each cell, as `candidates`\
            \ gives them."
        result:
          $ref: "#/components/schemas/AttemptResult"
          description: Of the first solve. A replay leaves it as it is.
        status:
          type: string
          description: "Known values: `playing`, `paused`, `solved`."
        activeMillis:
          type: integer
          format: int64
          description: "The time spent on it so far, less its pauses. Ranks do not\
            \ use this."
        state:
          type: object
          description: "Any JSON object of up to 16 KiB, for what the app keeps: undo,\
            \ colours and the like."
        unrankedReason:
          type: string
          description: "Why it is not ranked, as soon as that is known. More may be\
            \ added. Known values: `help-used`, `challenge-closed`, `too-fast`, `removed`,\
            \ `offline`, `replay`, `hidden`."
    AttemptRecord:
      type: object
      required:
      - puzzleId
      - clock
      - restarted
      description: An attempt as it is stored.
      properties:
        puzzleId:
          type: string
        clock:
          $ref: "#/components/schemas/Stopwatch"
        replayClock:
          $ref: "#/components/schemas/Stopwatch"
        restarted:
          type: boolean
        savedAt:
          $ref: "#/components/schemas/Instant"
        board:
          type: array
          items:
            type: integer
            format: int32
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
        state:
          type: object
        result:
          $ref: "#/components/schemas/AttemptResult"
        countedMillis:
          type: integer
          format: int64
          description: The time that counts in statistics.
        streakDate:
          type: string
          description: The date that it counts for in a streak.
    AttemptResult:
      type: object
      required:
      - solved
      - elapsedMillis
      - ranked
      description: What came of handing in a board. An attempt has one once it is
        solved.
      properties:
        solved:
          type: boolean
        elapsedMillis:
          type: integer
          format: int64
          description: "From the start to the solved board, or to now for a wrong\
            \ one."
        ranked:
          type: boolean
        rank:
          type: integer
          format: int32
          description: The rank that the time took when it was set. The leaderboard's
            `me` has the present one.
        unrankedReason:
          type: string
          description: "Why a solved attempt is not ranked. More may be added. Known\
            \ values: `help-used`, `challenge-closed`, `too-fast`, `removed`, `offline`,\
            \ `replay`, `hidden`."
        fasterThan:
          type: number
          format: double
          description: "The share of other players' times, from 0 to 1, that its `activeMillis`\
            \ beat when it was set. Absent for the first, and for a time that does\
            \ not count."
    AttemptStatus:
      type: string
      enum:
      - playing
      - paused
      - solved
    AutomatonConstraint:
      type: object
      required:
      - kind
      - cells
      - states
      - moves
      - start
      - accept
      description: "Some run of an automaton accepts its digits, in order."
      properties:
        kind:
          type: string
          enum:
          - automaton
        cells:
          type: array
          items:
            type: string
        states:
          type: integer
          format: int32
        moves:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
        start:
          type: array
          items:
            type: integer
            format: int32
        accept:
          type: array
          items:
            type: integer
            format: int32
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    BatchRequest:
      type: object
      required:
      - count
      description: "The fields of generate, and how many."
      properties:
        type:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - killer
          description: The default is `classic`; `custom` is never generated.
        difficulty:
          $ref: "#/components/schemas/Difficulty"
          description: "The default is the type's own, or with a range of minutes\
            \ the one that fits it best. GET /types has the offers."
        seed:
          type: string
          maxLength: 64
          description: Any text. The default is a random one.
        size:
          type: integer
          format: int32
          description: "The side of a sudoku, 9 by default, or the number of hexagons.\
            \ GET /types has the offers."
        layout:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        poolStyle:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        technique:
          $ref: "#/components/schemas/Technique"
          description: One that the solve must use. It sets the difficulty.
        mixWith:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in.
        symmetry:
          $ref: "#/components/schemas/Symmetry"
          description: "Of the givens and the clues. The default is `half-turn` for\
            \ a classic, and else the seed's choice."
        maxGivens:
          type: integer
          format: int32
          description: The most givens that it may have. A cap that is too low is
            refused with the lowest on offer.
        unique:
          type: boolean
          description: "Exactly one solution: the default for a sudoku, but not for\
            \ a Shestoku. False gives the open anti-knight or anti-king, which has\
            \ no givens."
        minMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at least this.
          minimum: 0
        maxMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at most this.
          minimum: 0
        includeSolution:
          type: boolean
          description: "Adds `solution`, for offline play."
        listed:
          type: boolean
          description: "Shows it to everyone in GET /puzzles. By default a new puzzle\
            \ is listed, unless it is of a batch or a book, and a stored one stays\
            \ as it is. An operator may keep listing to those who send its key."
        includeDrawing:
          type: boolean
          description: "Adds `drawing`, for offline play."
        count:
          type: integer
          format: int32
          description: "How many puzzles: up to 1,000 unless the operator has set\
            \ another limit."
          minimum: 1
        offset:
          type: integer
          format: int32
          description: The index of the first item. The default is 0.
          maximum: 1000000000
          minimum: 0
    BetweenConstraint:
      type: object
      required:
      - kind
      - cells
      description: The digits along a line that joins two circles lie strictly between
        those at its two ends.
      properties:
        kind:
          type: string
          enum:
          - between
        cells:
          type: array
          items:
            type: string
    BlackDotConstraint:
      type: object
      required:
      - kind
      - cells
      description: One of the digits joined by a black dot is twice the other.
      properties:
        kind:
          type: string
          enum:
          - black-dot
        cells:
          type: array
          items:
            type: string
    BoardRequest:
      type: object
      description: Send either `puzzle` or `puzzleId`.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one. An empty cell that has a given counts as holding it."
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "For a hint or a walkthrough: the player's pencil marks, an\
            \ array for each cell. An empty one means that nothing is noted there."
        mode:
          $ref: "#/components/schemas/CandidateMode"
          description: "For candidates: how much reasoning goes into them. The default\
            \ is `conflicts`."
    BookRequest:
      type: object
      required:
      - title
      - sections
      description: A book of up to 500 puzzles.
      properties:
        title:
          type: string
          maxLength: 100
        subtitle:
          type: string
          maxLength: 100
        author:
          type: string
          maxLength: 100
        copyright:
          type: string
          maxLength: 2000
          description: Stands on the back of the title page. A line break starts a
            paragraph.
        introduction:
          type: string
          maxLength: 10000
          description: Follows the contents. A line break starts a paragraph.
        page:
          type: string
          description: "`a4`, `a5`, `letter`, or a width and a height such as `8x10in`\
            \ or `170x240mm`. The default is `a4`."
        largePrint:
          type: boolean
          description: True sets no text under 16 pt.
        perPage:
          type: integer
          format: int32
          description: "1, the default, 2, 4 or 6."
        seed:
          type: string
          maxLength: 60
          description: Gives the same puzzles again. The default is a random one.
        solutions:
          type: boolean
          description: False leaves out the solutions at the back.
        sections:
          type: array
          maxItems: 36
          minItems: 1
          items:
            $ref: "#/components/schemas/SectionRequest"
        language:
          type: string
          description: "`en`, `de`, `es`, or one that the operator added. `ja` needs\
            \ the operator's font. The default follows `Accept-Language`."
    CageConstraint:
      type: object
      required:
      - kind
      - cells
      description: "No digit repeats in a cage, and its digits add up to the number\
        \ in its corner, if it has one."
      properties:
        kind:
          type: string
          enum:
          - cage
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    Calendar:
      type: object
      required:
      - days
      description: "The dates of a month that have opened, in order."
      properties:
        days:
          type: array
          items:
            $ref: "#/components/schemas/CalendarDay"
    CalendarDay:
      type: object
      required:
      - date
      description: "One date's daily, and how the player stands with it."
      properties:
        date:
          type: string
          description: Such as `2026-12-25`.
        puzzleId:
          type: string
          description: Absent until someone has asked for this daily.
        status:
          type: string
          description: "Absent until the player starts it. Known values: `playing`,\
            \ `paused`, `solved`."
        activeMillis:
          type: integer
          format: int64
          description: "The time spent on it so far, less its pauses. Ranks do not\
            \ use this."
    Calibration:
      type: object
      required:
      - items
      description: "An item for each type, size and difficulty that has been solved."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CalibrationItem"
    CalibrationItem:
      type: object
      required:
      - type
      - size
      - difficulty
      - count
      - medianMillis
      description: "Players' times at one type, size and difficulty, beside the prediction."
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
        difficulty:
          type: string
          description: "Known values: `easy`, `medium`, `hard`, `expert`, `extreme`."
        count:
          type: integer
          format: int32
          description: The solves whose time counts.
        medianMillis:
          type: integer
          format: int64
          description: Of their `activeMillis`.
        minutes:
          type: number
          format: double
          description: The median of the `minutes` that were predicted for the same
            solves.
    CandidateMode:
      type: string
      enum:
      - conflicts
      - sight
      - solutions
    CandidatesConstraint:
      type: object
      required:
      - kind
      - cells
      - digits
      description: A cell with small digits at its foot holds one of them.
      properties:
        kind:
          type: string
          enum:
          - candidates
        cells:
          type: array
          items:
            type: string
        digits:
          type: array
          items:
            type: integer
            format: int32
    CandidatesResponse:
      type: object
      required:
      - candidates
      description: A player's pencil marks.
      properties:
        candidates:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "For each cell, the values that the mode leaves, ascending.\
            \ A filled cell has none."
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    CellValue:
      type: object
      required:
      - cell
      - value
      description: "A value in a cell, placed or ruled out."
      properties:
        cell:
          type: string
        value:
          type: integer
          format: int32
    CellValues:
      type: object
      required:
      - cell
      - values
      description: A cell holds one of these values. A filled cell has one.
      properties:
        cell:
          type: string
        values:
          type: array
          items:
            type: integer
            format: int32
    ChallengeWindow:
      type: object
      required:
      - period
      - opensAt
      - closesAt
      description: When a daily or a weekly is ranked. It stays playable afterwards.
      properties:
        period:
          type: string
        opensAt:
          $ref: "#/components/schemas/Instant"
        closesAt:
          $ref: "#/components/schemas/Instant"
        date:
          type: string
          description: "Of a daily, such as `2026-12-25`."
        week:
          type: string
          description: "Of a weekly, such as `2026-W52`."
    Clash:
      type: object
      required:
      - givens
      - constraints
      - explanation
      description: "With no solution: givens, by cell, and constraints, by index,\
        \ that have none together, and of which none can be left out."
      properties:
        givens:
          type: array
          items:
            type: string
        constraints:
          type: array
          items:
            type: integer
            format: int32
        explanation:
          type: string
    CloneConstraint:
      type: object
      required:
      - kind
      - groups
      description: "Every shape of a clone, whose outlines share a letter, holds the\
        \ same digits in the same places."
      properties:
        kind:
          type: string
          enum:
          - clone
        groups:
          type: array
          items:
            type: array
            items:
              type: string
    ColumnIndexConstraint:
      type: object
      required:
      - kind
      - cells
      description: A digit X in a cell marked C puts the number of its column in column
        X of its row.
      properties:
        kind:
          type: string
          enum:
          - column-index
        cells:
          type: array
          items:
            type: string
    CompleteRequest:
      type: object
      required:
      - puzzle
      description: A draft to finish.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        difficulty:
          $ref: "#/components/schemas/Difficulty"
          description: "By default a draft that is unique stays as it is, and any\
            \ other becomes medium if it can."
        symmetry:
          $ref: "#/components/schemas/Symmetry"
          description: Of the givens. The default is `asymmetric`.
        maxGivens:
          type: integer
          format: int32
          description: "The most givens that it may have, your own included."
          minimum: 0
        minMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at least this.
          minimum: 0
        maxMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at most this.
          minimum: 0
        fillSums:
          type: boolean
          description: True gives a total to each cage that has none.
        seed:
          type: string
          maxLength: 64
          description: Any text. The default is a random one.
    Conflict:
      type: object
      required:
      - rule
      - cells
      - message
      description: "One broken rule, and the filled cells that it blames."
      properties:
        rule:
          type: string
          description: "Known values: `given`, `row`, `column`, `box`, `pool`, `consecutive`,\
            \ `shared-digit`, `all-black-dots-given`, `all-dots-given`, `all-of`,\
            \ `all-v-given`, `all-white-dots-given`, `all-x-given`, `all-xv-given`,\
            \ `anti-king`, `anti-knight`, `anti-queen`, `any-of`, `arrow`, `automaton`,\
            \ `between`, `black-dot`, `cage`, `candidates`, `clone`, `column-index`,\
            \ `contains`, `count`, `counting-circles`, `decoration`, `diagonal`, `difference`,\
            \ `different-digits`, `disjoint-groups`, `double-arrow`, `entropic`, `equal-sums`,\
            \ `even`, `gap-line`, `global-entropy`, `greater-than`, `jigsaw`, `little-killer`,\
            \ `lockout`, `maximum`, `minimum`, `modular`, `nabner`, `no-boxes`, `non-consecutive`,\
            \ `numbered-room`, `odd`, `pair-table`, `palindrome`, `parity-line`, `pattern`,\
            \ `pill-arrow`, `product`, `quadruple`, `ratio`, `region`, `region-sum`,\
            \ `renban`, `row-index`, `same-digits`, `sandwich`, `skyscraper`, `slow-thermo`,\
            \ `sum`, `sum-line`, `thermo`, `v-mark`, `weighted-sum`, `whisper`, `white-dot`,\
            \ `x-mark`, `x-sum`, `zipper`."
        cells:
          type: array
          items:
            type: string
        message:
          type: string
          description: A sentence for the player.
        constraint:
          type: integer
          format: int32
          description: "Its index in the puzzle's `constraints`, when the rule is\
            \ a listed one."
    ConflictsRequest:
      type: object
      required:
      - board
      description: Send either `puzzle` or `puzzleId`.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one. An empty cell that has a given counts as holding it."
        feedback:
          $ref: "#/components/schemas/Feedback"
          description: The default is `live` for a sudoku and `when-full` for a Shestoku.
    ConflictsResponse:
      type: object
      required:
      - judged
      - complete
      - solved
      - cells
      - indexes
      - conflicts
      description: The rules that a board already breaks.
      properties:
        judged:
          type: boolean
          description: False when the feedback waits for a full board; the lists are
            then empty.
        complete:
          type: boolean
          description: Every cell is filled.
        solved:
          type: boolean
          description: "Every cell is filled, and no rule is broken."
        cells:
          type: array
          items:
            type: string
          description: "Every blamed cell once, in index order."
        indexes:
          type: array
          items:
            type: integer
            format: int32
          description: "The same cells, as indexes into the board."
        conflicts:
          type: array
          items:
            $ref: "#/components/schemas/Conflict"
        truncated:
          type: boolean
          description: Present and true when `conflicts` stops at its limit of 1000.
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    ConnectorConstraint:
      type: object
      required:
      - kind
      - cells
      description: Hexagons that touch or are joined by a line never differ by 1 and
        never share a digit.
      properties:
        kind:
          type: string
          enum:
          - connector
        cells:
          type: array
          items:
            type: string
    Constraint:
      type: object
      required:
      - kind
      description: "One listed rule. Its kind decides which other fields it has: see\
        \ `KnownConstraint`."
      properties:
        kind:
          type: string
          description: "Known values: `all-black-dots-given`, `all-dots-given`, `all-of`,\
            \ `all-v-given`, `all-white-dots-given`, `all-x-given`, `all-xv-given`,\
            \ `anti-king`, `anti-knight`, `anti-queen`, `any-of`, `arrow`, `automaton`,\
            \ `between`, `black-dot`, `cage`, `candidates`, `clone`, `column-index`,\
            \ `connector`, `contains`, `count`, `counting-circles`, `decoration`,\
            \ `diagonal`, `difference`, `different-digits`, `disjoint-groups`, `double-arrow`,\
            \ `entropic`, `equal-sums`, `even`, `gap-line`, `global-entropy`, `greater-than`,\
            \ `jigsaw`, `little-killer`, `lockout`, `maximum`, `minimum`, `modular`,\
            \ `nabner`, `no-boxes`, `non-consecutive`, `numbered-room`, `odd`, `pair-table`,\
            \ `palindrome`, `parity-line`, `pattern`, `pill-arrow`, `product`, `quadruple`,\
            \ `ratio`, `region`, `region-sum`, `renban`, `row-index`, `same-digits`,\
            \ `sandwich`, `skyscraper`, `slow-thermo`, `sum`, `sum-line`, `thermo`,\
            \ `v-mark`, `weighted-sum`, `whisper`, `white-dot`, `x-mark`, `x-sum`,\
            \ `zipper`."
        cells:
          type: array
          items:
            type: string
          description: "In line order, bulb or circle first. A rule on the whole grid\
            \ has none."
        sum:
          type: integer
          format: int32
          description: "A field of `cage`, `little-killer`, `sandwich`, `sum`, `sum-line`,\
            \ `weighted-sum`, `x-sum`."
        direction:
          type: string
          description: "Of a diagonal: `main` starts at R1C1, and `anti` is the other."
        value:
          type: integer
          format: int32
          description: "A field of `count`, `difference`, `gap-line`, `numbered-room`,\
            \ `product`, `ratio`, `skyscraper`."
        digits:
          type: array
          items:
            type: integer
            format: int32
          description: "A field of `anti-queen`, `candidates`, `contains`, `count`,\
            \ `quadruple`."
        groups:
          type: array
          items:
            type: array
            items:
              type: string
          description: "A field of `clone`, `equal-sums`, `pill-arrow`, `same-digits`."
        allowed:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: A field of `pair-table`.
        accept:
          type: array
          items:
            type: integer
            format: int32
          description: A field of `automaton`.
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
          description: "A field of `all-of`, `any-of`."
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
          description: "A field of `all-of`, `any-of`, `automaton`, `count`, `decoration`,\
            \ `pattern`, `product`, `weighted-sum`."
        moves:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: A field of `automaton`.
        pattern:
          type: string
          description: A field of `pattern`.
        start:
          type: array
          items:
            type: integer
            format: int32
          description: A field of `automaton`.
        states:
          type: integer
          format: int32
          description: A field of `automaton`.
        text:
          type: string
          description: "A field of `all-of`, `any-of`, `automaton`, `count`, `decoration`,\
            \ `pattern`, `product`, `weighted-sum`."
        weights:
          type: array
          items:
            type: integer
            format: int32
          description: A field of `weighted-sum`.
    ContainsConstraint:
      type: object
      required:
      - kind
      - cells
      - digits
      description: The digits listed on a solid outline with digits after a + all
        occur in it.
      properties:
        kind:
          type: string
          enum:
          - contains
        cells:
          type: array
          items:
            type: string
        digits:
          type: array
          items:
            type: integer
            format: int32
    CountConstraint:
      type: object
      required:
      - kind
      - cells
      - digits
      - value
      description: As many of its cells as its value hold one of its digits.
      properties:
        kind:
          type: string
          enum:
          - count
        cells:
          type: array
          items:
            type: string
        digits:
          type: array
          items:
            type: integer
            format: int32
        value:
          type: integer
          format: int32
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    CountingCirclesConstraint:
      type: object
      required:
      - kind
      - cells
      description: A digit in a circle says how many of those circles hold that digit.
      properties:
        kind:
          type: string
          enum:
          - counting-circles
        cells:
          type: array
          items:
            type: string
    DecorationConstraint:
      type: object
      required:
      - kind
      description: "It is for the theme, and asks nothing."
      properties:
        kind:
          type: string
          enum:
          - decoration
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    DemoResponse:
      type: object
      required:
      - puzzle
      - steps
      description: A short lesson that shows a type's own rule at work.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleDocument"
        steps:
          type: array
          items:
            $ref: "#/components/schemas/Step"
    DiagonalConstraint:
      type: object
      required:
      - kind
      - direction
      description: No digit repeats on a marked diagonal.
      properties:
        kind:
          type: string
          enum:
          - diagonal
        direction:
          type: string
          enum:
          - main
          - anti
    DifferenceConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: Digits joined by a white dot with a number differ by that number.
      properties:
        kind:
          type: string
          enum:
          - difference
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
    DifferentDigitsConstraint:
      type: object
      required:
      - kind
      - cells
      description: "The circle of a clue marked with # and a letter says how many\
        \ different digits its other cells hold."
      properties:
        kind:
          type: string
          enum:
          - different-digits
        cells:
          type: array
          items:
            type: string
    Difficulty:
      type: string
      enum:
      - easy
      - medium
      - hard
      - expert
      - extreme
    DisjointGroupsConstraint:
      type: object
      required:
      - kind
      description: Cells at the same place in their boxes hold different digits.
      properties:
        kind:
          type: string
          enum:
          - disjoint-groups
    DoubleArrowConstraint:
      type: object
      required:
      - kind
      - cells
      description: The digits along a line that points into a circle at each end add
        up to the same as those in its two circles.
      properties:
        kind:
          type: string
          enum:
          - double-arrow
        cells:
          type: array
          items:
            type: string
    Drawing:
      type: object
      required:
      - width
      - height
      - background
      - rules
      - cells
      - shapes
      description: "A puzzle's grid and clues, without its givens. The unit is a cell's\
        \ width, and y grows downward."
      properties:
        width:
          type: number
          format: double
        height:
          type: number
          format: double
        background:
          type: string
          description: The colour to paint under it all.
        rules:
          type: array
          items:
            type: string
          description: "A sentence a rule, calling each clue by its look in this theme."
        cells:
          type: array
          items:
            $ref: "#/components/schemas/DrawnCell"
          description: In index order.
        shapes:
          type: array
          items:
            $ref: "#/components/schemas/DrawnShape"
          description: In painting order. Ends and joins of lines are round.
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    DrawnCell:
      type: object
      required:
      - cell
      - x
      - "y"
      - outline
      - description
      description: "Where a cell is: its centre, and its outline for telling a tap."
      properties:
        cell:
          type: string
        x:
          type: number
          format: double
        "y":
          type: number
          format: double
        outline:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
        description:
          type: string
          description: "For a screen reader: its name, its given, its clues and a\
            \ hexagon's neighbours."
    DrawnCircle:
      type: object
      required:
      - shape
      - x
      - "y"
      - radius
      properties:
        shape:
          type: string
          enum:
          - circle
        x:
          type: number
          format: double
        "y":
          type: number
          format: double
        radius:
          type: number
          format: double
        fill:
          type: string
        stroke:
          type: string
        strokeWidth:
          type: number
          format: double
        constraint:
          type: integer
          format: int32
          description: The index of the constraint that it draws.
    DrawnPath:
      type: object
      required:
      - shape
      - points
      - closed
      properties:
        shape:
          type: string
          enum:
          - path
        points:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
        closed:
          type: boolean
        dash:
          type: array
          items:
            type: number
            format: double
          description: The lengths of a dash and a gap.
        fill:
          type: string
        stroke:
          type: string
        strokeWidth:
          type: number
          format: double
        constraint:
          type: integer
          format: int32
          description: The index of the constraint that it draws.
    DrawnShape:
      type: object
      oneOf:
      - $ref: "#/components/schemas/DrawnPath"
      - $ref: "#/components/schemas/DrawnCircle"
      - $ref: "#/components/schemas/DrawnText"
      description: There will never be another shape.
      discriminator:
        propertyName: shape
        mapping:
          path: "#/components/schemas/DrawnPath"
          circle: "#/components/schemas/DrawnCircle"
          text: "#/components/schemas/DrawnText"
    DrawnText:
      type: object
      required:
      - shape
      - x
      - "y"
      - text
      - fontSize
      - anchor
      properties:
        shape:
          type: string
          enum:
          - text
        x:
          type: number
          format: double
        "y":
          type: number
          format: double
          description: Level with the middle of its digits.
        text:
          type: string
        fontSize:
          type: number
          format: double
        anchor:
          type: string
          enum:
          - start
          - middle
          description: Which part of the text stands at `x`.
        fill:
          type: string
        stroke:
          type: string
        strokeWidth:
          type: number
          format: double
        constraint:
          type: integer
          format: int32
          description: The index of the constraint that it draws.
    EntropicConstraint:
      type: object
      required:
      - kind
      - cells
      description: "Any three cells in a row on a peach line hold a low, a middle\
        \ and a high digit, with 3 (2 on a 6x6) digits of each sort."
      properties:
        kind:
          type: string
          enum:
          - entropic
        cells:
          type: array
          items:
            type: string
    EqualSumsConstraint:
      type: object
      required:
      - kind
      - groups
      description: "Every group of a set, whose outlines share an = and a letter,\
        \ has the same total."
      properties:
        kind:
          type: string
          enum:
          - equal-sums
        groups:
          type: array
          items:
            type: array
            items:
              type: string
    EvenConstraint:
      type: object
      required:
      - kind
      - cells
      description: A blue cell holds an even digit.
      properties:
        kind:
          type: string
          enum:
          - even
        cells:
          type: array
          items:
            type: string
    ExportFormat:
      type: string
      enum:
      - line
      - sdk
      - fpuzzles
      - sudokupad
    ExportRequest:
      type: object
      required:
      - puzzle
      description: "A draft, with what its file should say of it."
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        title:
          type: string
          maxLength: 200
        author:
          type: string
          maxLength: 200
        rules:
          type: string
          maxLength: 5000
          description: "Your own words, in place of the rules that are made from the\
            \ clues."
    Feedback:
      type: string
      enum:
      - live
      - when-full
    FieldError:
      type: object
      required:
      - pointer
      - detail
      properties:
        pointer:
          type: string
          examples:
          - /puzzle/constraints/3/cells/1
          description: A JSON pointer into the request.
        detail:
          type: string
          examples:
          - R10C1 is outside the 9x9 grid
    FinishRequest:
      type: object
      required:
      - board
      description: A board to hand in.
      properties:
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
    FinishedPuzzle:
      type: object
      required:
      - type
      - size
      - givens
      - constraints
      - difficulty
      - effort
      - techniques
      - seed
      description: "A draft with its new givens, and its grade. It can be sent back\
        \ as a `puzzle`."
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
          description: "The side of a sudoku's grid, from 3 to 16, or the number of\
            \ hexagons."
        givens:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        hexes:
          type: array
          items:
            $ref: "#/components/schemas/Hex"
          description: "A Shestoku's hexagons: H1 comes first."
        pool:
          type: array
          items:
            type: integer
            format: int32
          description: "A Shestoku's numbers, one for each hexagon."
        grids:
          type: array
          items:
            type: string
          description: "The top left cell of each grid, where several overlap. The\
            \ type `samurai` implies its five."
        difficulty:
          type: string
          description: "An open puzzle has no grade. Known values: `easy`, `medium`,\
            \ `hard`, `expert`, `extreme`."
        rating:
          type: number
          format: double
          description: "The hardest step, on Sudoku Explainer's scale. A Shestoku\
            \ has none."
        effort:
          type: number
          format: double
          description: "The work of the whole solve. Sort by difficulty, then by this."
        minutes:
          type: number
          format: double
          description: "The predicted time of a casual player, to one decimal place."
        techniques:
          type: array
          items:
            type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        seed:
          type: string
          description: Gives these givens again.
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    GapLineConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: Digits next to each other on an orange line differ by at least
        the number at its end.
      properties:
        kind:
          type: string
          enum:
          - gap-line
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
    GenerateRequest:
      type: object
      description: Every field is optional.
      properties:
        type:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - killer
          description: The default is `classic`; `custom` is never generated.
        difficulty:
          $ref: "#/components/schemas/Difficulty"
          description: "The default is the type's own, or with a range of minutes\
            \ the one that fits it best. GET /types has the offers."
        seed:
          type: string
          maxLength: 64
          description: Any text. The default is a random one.
        size:
          type: integer
          format: int32
          description: "The side of a sudoku, 9 by default, or the number of hexagons.\
            \ GET /types has the offers."
        layout:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        poolStyle:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        technique:
          $ref: "#/components/schemas/Technique"
          description: One that the solve must use. It sets the difficulty.
        mixWith:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in.
        symmetry:
          $ref: "#/components/schemas/Symmetry"
          description: "Of the givens and the clues. The default is `half-turn` for\
            \ a classic, and else the seed's choice."
        maxGivens:
          type: integer
          format: int32
          description: The most givens that it may have. A cap that is too low is
            refused with the lowest on offer.
        unique:
          type: boolean
          description: "Exactly one solution: the default for a sudoku, but not for\
            \ a Shestoku. False gives the open anti-knight or anti-king, which has\
            \ no givens."
        minMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at least this.
          minimum: 0
        maxMinutes:
          type: number
          format: double
          description: The puzzle's `minutes` are at most this.
          minimum: 0
        includeSolution:
          type: boolean
          description: "Adds `solution`, for offline play."
        listed:
          type: boolean
          description: "Shows it to everyone in GET /puzzles. By default a new puzzle\
            \ is listed, unless it is of a batch or a book, and a stored one stays\
            \ as it is. An operator may keep listing to those who send its key."
        includeDrawing:
          type: boolean
          description: "Adds `drawing`, for offline play."
    GeneratedLine:
      type: object
      required:
      - index
      description: "One item of a generated batch: a puzzle, or why there is none."
      properties:
        index:
          type: integer
          format: int32
        puzzle:
          $ref: "#/components/schemas/StoredPuzzle"
        problem:
          $ref: "#/components/schemas/Problem"
    GlobalEntropyConstraint:
      type: object
      required:
      - kind
      description: "Every 2x2 square holds a low, a middle and a high digit, with\
        \ 3 (2 on a 6x6) digits of each sort."
      properties:
        kind:
          type: string
          enum:
          - global-entropy
    GreaterThanConstraint:
      type: object
      required:
      - kind
      - cells
      description: A sign on an edge points at the lower of two digits.
      properties:
        kind:
          type: string
          enum:
          - greater-than
        cells:
          type: array
          items:
            type: string
    Hex:
      type: object
      required:
      - q
      - r
      description: "A hexagon's axial coordinates: pointy side up, with r growing\
        \ downward."
      properties:
        q:
          type: integer
          format: int32
        r:
          type: integer
          format: int32
    HintResponse:
      type: object
      required:
      - mistakes
      - steps
      - noteMistakes
      - nudges
      description: "What to clear, or else what to do next."
      properties:
        mistakes:
          type: array
          items:
            type: string
          description: The cells to clear so that the board can be finished.
        steps:
          type: array
          items:
            $ref: "#/components/schemas/Step"
          description: "With no mistakes, the steps that end in one placement or,\
            \ with notes, the next one step."
        noteMistakes:
          type: array
          items:
            type: string
          description: "The cells whose notes have lost the right value. With any,\
            \ there are no steps."
        nudges:
          type: array
          items:
            type: string
          description: "Two sentences to show before the steps: where to look, then\
            \ what to look for."
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    History:
      type: object
      required:
      - items
      description: "A page of a player's attempts, the latest start first."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HistoryItem"
        nextCursor:
          type: string
          description: Absent on the last page.
    HistoryItem:
      type: object
      required:
      - puzzleId
      - type
      - size
      - status
      - startedAt
      - activeMillis
      description: "One attempt, without its board."
      properties:
        puzzleId:
          type: string
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
        difficulty:
          type: string
          description: "An open sudoku has none. Known values: `easy`, `medium`, `hard`,\
            \ `expert`, `extreme`."
        status:
          type: string
          description: "Known values: `playing`, `paused`, `solved`."
        startedAt:
          $ref: "#/components/schemas/Instant"
        activeMillis:
          type: integer
          format: int64
          description: "The time spent on it so far, less its pauses. Ranks do not\
            \ use this."
        challenge:
          $ref: "#/components/schemas/ChallengeWindow"
    ImportResponse:
      type: object
      required:
      - puzzles
      - warnings
      properties:
        puzzles:
          type: array
          items:
            $ref: "#/components/schemas/PuzzleDocument"
          description: In the file's order. They are neither verified nor stored.
        warnings:
          type: array
          items:
            type: string
          description: "What was left out or assumed, each with its line."
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    JigsawConstraint:
      type: object
      required:
      - kind
      - cells
      description: The outlined regions take the place of the boxes.
      properties:
        kind:
          type: string
          enum:
          - jigsaw
        cells:
          type: array
          items:
            type: string
    KnownConstraint:
      oneOf:
      - $ref: "#/components/schemas/AllBlackDotsGivenConstraint"
      - $ref: "#/components/schemas/AllDotsGivenConstraint"
      - $ref: "#/components/schemas/AllOfConstraint"
      - $ref: "#/components/schemas/AllVGivenConstraint"
      - $ref: "#/components/schemas/AllWhiteDotsGivenConstraint"
      - $ref: "#/components/schemas/AllXGivenConstraint"
      - $ref: "#/components/schemas/AllXvGivenConstraint"
      - $ref: "#/components/schemas/AntiKingConstraint"
      - $ref: "#/components/schemas/AntiKnightConstraint"
      - $ref: "#/components/schemas/AntiQueenConstraint"
      - $ref: "#/components/schemas/AnyOfConstraint"
      - $ref: "#/components/schemas/ArrowConstraint"
      - $ref: "#/components/schemas/AutomatonConstraint"
      - $ref: "#/components/schemas/BetweenConstraint"
      - $ref: "#/components/schemas/BlackDotConstraint"
      - $ref: "#/components/schemas/CageConstraint"
      - $ref: "#/components/schemas/CandidatesConstraint"
      - $ref: "#/components/schemas/CloneConstraint"
      - $ref: "#/components/schemas/ColumnIndexConstraint"
      - $ref: "#/components/schemas/ConnectorConstraint"
      - $ref: "#/components/schemas/ContainsConstraint"
      - $ref: "#/components/schemas/CountConstraint"
      - $ref: "#/components/schemas/CountingCirclesConstraint"
      - $ref: "#/components/schemas/DecorationConstraint"
      - $ref: "#/components/schemas/DiagonalConstraint"
      - $ref: "#/components/schemas/DifferenceConstraint"
      - $ref: "#/components/schemas/DifferentDigitsConstraint"
      - $ref: "#/components/schemas/DisjointGroupsConstraint"
      - $ref: "#/components/schemas/DoubleArrowConstraint"
      - $ref: "#/components/schemas/EntropicConstraint"
      - $ref: "#/components/schemas/EqualSumsConstraint"
      - $ref: "#/components/schemas/EvenConstraint"
      - $ref: "#/components/schemas/GapLineConstraint"
      - $ref: "#/components/schemas/GlobalEntropyConstraint"
      - $ref: "#/components/schemas/GreaterThanConstraint"
      - $ref: "#/components/schemas/JigsawConstraint"
      - $ref: "#/components/schemas/LittleKillerConstraint"
      - $ref: "#/components/schemas/LockoutConstraint"
      - $ref: "#/components/schemas/MaximumConstraint"
      - $ref: "#/components/schemas/MinimumConstraint"
      - $ref: "#/components/schemas/ModularConstraint"
      - $ref: "#/components/schemas/NabnerConstraint"
      - $ref: "#/components/schemas/NoBoxesConstraint"
      - $ref: "#/components/schemas/NonConsecutiveConstraint"
      - $ref: "#/components/schemas/NumberedRoomConstraint"
      - $ref: "#/components/schemas/OddConstraint"
      - $ref: "#/components/schemas/PairTableConstraint"
      - $ref: "#/components/schemas/PalindromeConstraint"
      - $ref: "#/components/schemas/ParityLineConstraint"
      - $ref: "#/components/schemas/PatternConstraint"
      - $ref: "#/components/schemas/PillArrowConstraint"
      - $ref: "#/components/schemas/ProductConstraint"
      - $ref: "#/components/schemas/QuadrupleConstraint"
      - $ref: "#/components/schemas/RatioConstraint"
      - $ref: "#/components/schemas/RegionConstraint"
      - $ref: "#/components/schemas/RegionSumConstraint"
      - $ref: "#/components/schemas/RenbanConstraint"
      - $ref: "#/components/schemas/RowIndexConstraint"
      - $ref: "#/components/schemas/SameDigitsConstraint"
      - $ref: "#/components/schemas/SandwichConstraint"
      - $ref: "#/components/schemas/SkyscraperConstraint"
      - $ref: "#/components/schemas/SlowThermoConstraint"
      - $ref: "#/components/schemas/SumConstraint"
      - $ref: "#/components/schemas/SumLineConstraint"
      - $ref: "#/components/schemas/ThermoConstraint"
      - $ref: "#/components/schemas/VMarkConstraint"
      - $ref: "#/components/schemas/WeightedSumConstraint"
      - $ref: "#/components/schemas/WhisperConstraint"
      - $ref: "#/components/schemas/WhiteDotConstraint"
      - $ref: "#/components/schemas/XMarkConstraint"
      - $ref: "#/components/schemas/XSumConstraint"
      - $ref: "#/components/schemas/ZipperConstraint"
      description: A `Constraint` of a kind that this release has. A later release
        may answer with others.
      discriminator:
        propertyName: kind
        mapping:
          all-black-dots-given: "#/components/schemas/AllBlackDotsGivenConstraint"
          all-dots-given: "#/components/schemas/AllDotsGivenConstraint"
          all-of: "#/components/schemas/AllOfConstraint"
          all-v-given: "#/components/schemas/AllVGivenConstraint"
          all-white-dots-given: "#/components/schemas/AllWhiteDotsGivenConstraint"
          all-x-given: "#/components/schemas/AllXGivenConstraint"
          all-xv-given: "#/components/schemas/AllXvGivenConstraint"
          anti-king: "#/components/schemas/AntiKingConstraint"
          anti-knight: "#/components/schemas/AntiKnightConstraint"
          anti-queen: "#/components/schemas/AntiQueenConstraint"
          any-of: "#/components/schemas/AnyOfConstraint"
          arrow: "#/components/schemas/ArrowConstraint"
          automaton: "#/components/schemas/AutomatonConstraint"
          between: "#/components/schemas/BetweenConstraint"
          black-dot: "#/components/schemas/BlackDotConstraint"
          cage: "#/components/schemas/CageConstraint"
          candidates: "#/components/schemas/CandidatesConstraint"
          clone: "#/components/schemas/CloneConstraint"
          column-index: "#/components/schemas/ColumnIndexConstraint"
          connector: "#/components/schemas/ConnectorConstraint"
          contains: "#/components/schemas/ContainsConstraint"
          count: "#/components/schemas/CountConstraint"
          counting-circles: "#/components/schemas/CountingCirclesConstraint"
          decoration: "#/components/schemas/DecorationConstraint"
          diagonal: "#/components/schemas/DiagonalConstraint"
          difference: "#/components/schemas/DifferenceConstraint"
          different-digits: "#/components/schemas/DifferentDigitsConstraint"
          disjoint-groups: "#/components/schemas/DisjointGroupsConstraint"
          double-arrow: "#/components/schemas/DoubleArrowConstraint"
          entropic: "#/components/schemas/EntropicConstraint"
          equal-sums: "#/components/schemas/EqualSumsConstraint"
          even: "#/components/schemas/EvenConstraint"
          gap-line: "#/components/schemas/GapLineConstraint"
          global-entropy: "#/components/schemas/GlobalEntropyConstraint"
          greater-than: "#/components/schemas/GreaterThanConstraint"
          jigsaw: "#/components/schemas/JigsawConstraint"
          little-killer: "#/components/schemas/LittleKillerConstraint"
          lockout: "#/components/schemas/LockoutConstraint"
          maximum: "#/components/schemas/MaximumConstraint"
          minimum: "#/components/schemas/MinimumConstraint"
          modular: "#/components/schemas/ModularConstraint"
          nabner: "#/components/schemas/NabnerConstraint"
          no-boxes: "#/components/schemas/NoBoxesConstraint"
          non-consecutive: "#/components/schemas/NonConsecutiveConstraint"
          numbered-room: "#/components/schemas/NumberedRoomConstraint"
          odd: "#/components/schemas/OddConstraint"
          pair-table: "#/components/schemas/PairTableConstraint"
          palindrome: "#/components/schemas/PalindromeConstraint"
          parity-line: "#/components/schemas/ParityLineConstraint"
          pattern: "#/components/schemas/PatternConstraint"
          pill-arrow: "#/components/schemas/PillArrowConstraint"
          product: "#/components/schemas/ProductConstraint"
          quadruple: "#/components/schemas/QuadrupleConstraint"
          ratio: "#/components/schemas/RatioConstraint"
          region: "#/components/schemas/RegionConstraint"
          region-sum: "#/components/schemas/RegionSumConstraint"
          renban: "#/components/schemas/RenbanConstraint"
          row-index: "#/components/schemas/RowIndexConstraint"
          same-digits: "#/components/schemas/SameDigitsConstraint"
          sandwich: "#/components/schemas/SandwichConstraint"
          skyscraper: "#/components/schemas/SkyscraperConstraint"
          slow-thermo: "#/components/schemas/SlowThermoConstraint"
          sum: "#/components/schemas/SumConstraint"
          sum-line: "#/components/schemas/SumLineConstraint"
          thermo: "#/components/schemas/ThermoConstraint"
          v-mark: "#/components/schemas/VMarkConstraint"
          weighted-sum: "#/components/schemas/WeightedSumConstraint"
          whisper: "#/components/schemas/WhisperConstraint"
          white-dot: "#/components/schemas/WhiteDotConstraint"
          x-mark: "#/components/schemas/XMarkConstraint"
          x-sum: "#/components/schemas/XSumConstraint"
          zipper: "#/components/schemas/ZipperConstraint"
    Layout:
      type: string
      enum:
      - cluster
      - islands
    Leaderboard:
      type: object
      required:
      - items
      - total
      description: "Ranked times, fastest first. `me` is there when the caller has\
        \ one, on whichever page."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeaderboardItem"
        nextCursor:
          type: string
          description: Send it as `cursor` for the next page. The last page has none.
        me:
          $ref: "#/components/schemas/LeaderboardItem"
        total:
          type: integer
          format: int32
          description: How many times the whole leaderboard has.
    LeaderboardItem:
      type: object
      required:
      - rank
      - playerId
      - name
      - elapsedMillis
      description: "One player's time. Ranks run from 1, and none is shared."
      properties:
        rank:
          type: integer
          format: int32
        playerId:
          type: string
        name:
          type: string
          description: "As the player typed it: escape it before showing it."
        elapsedMillis:
          type: integer
          format: int64
    LegendItem:
      type: object
      required:
      - kind
      - color
      description: The colour that one kind of clue is drawn in.
      properties:
        kind:
          type: string
          description: "Known values: `all-black-dots-given`, `all-dots-given`, `all-of`,\
            \ `all-v-given`, `all-white-dots-given`, `all-x-given`, `all-xv-given`,\
            \ `anti-king`, `anti-knight`, `anti-queen`, `any-of`, `arrow`, `automaton`,\
            \ `between`, `black-dot`, `cage`, `candidates`, `clone`, `column-index`,\
            \ `connector`, `contains`, `count`, `counting-circles`, `decoration`,\
            \ `diagonal`, `difference`, `different-digits`, `disjoint-groups`, `double-arrow`,\
            \ `entropic`, `equal-sums`, `even`, `gap-line`, `global-entropy`, `greater-than`,\
            \ `jigsaw`, `little-killer`, `lockout`, `maximum`, `minimum`, `modular`,\
            \ `nabner`, `no-boxes`, `non-consecutive`, `numbered-room`, `odd`, `pair-table`,\
            \ `palindrome`, `parity-line`, `pattern`, `pill-arrow`, `product`, `quadruple`,\
            \ `ratio`, `region`, `region-sum`, `renban`, `row-index`, `same-digits`,\
            \ `sandwich`, `skyscraper`, `slow-thermo`, `sum`, `sum-line`, `thermo`,\
            \ `v-mark`, `weighted-sum`, `whisper`, `white-dot`, `x-mark`, `x-sum`,\
            \ `zipper`."
        color:
          type: string
    LevelSummary:
      type: object
      required:
      - id
      - type
      - size
      description: A puzzle without its board.
      properties:
        id:
          type: string
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
        difficulty:
          type: string
          description: "Known values: `easy`, `medium`, `hard`, `expert`, `extreme`."
        minutes:
          type: number
          format: double
    Listing:
      type: object
      required:
      - listed
      description: "Whether GET /puzzles shows a puzzle, and `next` may give it."
      properties:
        listed:
          type: boolean
    LittleKillerConstraint:
      type: object
      required:
      - kind
      - cells
      - sum
      description: "The digits on the diagonal that an arrow outside the grid points\
        \ along add up to its number, and may repeat."
      properties:
        kind:
          type: string
          enum:
          - little-killer
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    LockoutConstraint:
      type: object
      required:
      - kind
      - cells
      description: "The ends of a line that joins two diamonds differ by at least\
        \ 4 (3 on a 6x6), and the digits along it are lower than both or higher than\
        \ both."
      properties:
        kind:
          type: string
          enum:
          - lockout
        cells:
          type: array
          items:
            type: string
    MaximumConstraint:
      type: object
      required:
      - kind
      - cells
      description: A cell with signs that point out of it is higher than each neighbour
        that is not one too.
      properties:
        kind:
          type: string
          enum:
          - maximum
        cells:
          type: array
          items:
            type: string
    MinimumConstraint:
      type: object
      required:
      - kind
      - cells
      description: A cell with signs that point into it is lower than each neighbour
        that is not one too.
      properties:
        kind:
          type: string
          enum:
          - minimum
        cells:
          type: array
          items:
            type: string
    MixType:
      type: string
      enum:
      - diagonal
      - hyper
      - anti-knight
      - anti-king
      - non-consecutive
      - xv
      - kropki
      - german-whispers
      - palindrome
      - renban
      - killer
      - even-odd
      - thermo
      - arrow
      - sandwich
      - jigsaw
      - little-killer
      - x-sum
      - skyscraper
      - greater-than
      - consecutive
      - quadruple
      - clone
      - between
      - region-sum
      - entropic
      - zipper
      - disjoint-groups
      - samurai
    ModeratedPlayer:
      type: object
      required:
      - id
      - name
      - hidden
      description: A player as the operator sees them.
      properties:
        id:
          type: string
          description: "Public, as on a leaderboard. It grants nothing."
        name:
          type: string
        hidden:
          type: boolean
          description: Kept off every leaderboard.
    ModerationRequest:
      type: object
      description: What is left out stays as it was.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
        hidden:
          type: boolean
    ModularConstraint:
      type: object
      required:
      - kind
      - cells
      description: Any three cells in a row on a teal line leave three different remainders
        when divided by 3.
      properties:
        kind:
          type: string
          enum:
          - modular
        cells:
          type: array
          items:
            type: string
    NabnerConstraint:
      type: object
      required:
      - kind
      - cells
      description: No two digits anywhere on a yellow line are equal or consecutive.
      properties:
        kind:
          type: string
          enum:
          - nabner
        cells:
          type: array
          items:
            type: string
    NewPlayer:
      type: object
      required:
      - id
      - name
      - token
      description: A player with their token.
      properties:
        id:
          type: string
          description: "Public, as on a leaderboard. It grants nothing."
        name:
          type: string
        token:
          type: string
          description: "Send it as `Authorization: Bearer <token>`. It cannot be shown\
            \ again."
    NoBoxesConstraint:
      type: object
      required:
      - kind
      description: There are no boxes.
      properties:
        kind:
          type: string
          enum:
          - no-boxes
    NonConsecutiveConstraint:
      type: object
      required:
      - kind
      description: Cells that share an edge never hold consecutive digits.
      properties:
        kind:
          type: string
          enum:
          - non-consecutive
    NumberedRoomConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: "A number outside the grid is the Xth digit from there, where X\
        \ is the first digit."
      properties:
        kind:
          type: string
          enum:
          - numbered-room
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
    OddConstraint:
      type: object
      required:
      - kind
      - cells
      description: An amber cell holds an odd digit.
      properties:
        kind:
          type: string
          enum:
          - odd
        cells:
          type: array
          items:
            type: string
    Offer:
      type: object
      required:
      - size
      - difficulties
      - minutes
      description: The difficulties that generate at one size. A Shestoku's name their
        layout.
      properties:
        size:
          type: integer
          format: int32
        layout:
          type: string
          description: "Known values: `cluster`, `islands`."
        difficulties:
          type: array
          items:
            type: string
          description: "Known values: `easy`, `medium`, `hard`, `expert`, `extreme`."
        minutes:
          type: object
          additionalProperties:
            type: number
            format: double
          description: The typical `minutes` at each difficulty.
        poolStyles:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: "For a Shestoku, the difficulties that each `poolStyle` reaches."
    OfflineResult:
      type: object
      description: "The attempt's result, or why the solve cannot be taken."
      properties:
        solved:
          type: boolean
        elapsedMillis:
          type: integer
          format: int64
          description: "From the start to the solved board, or to now for a wrong\
            \ one."
        ranked:
          type: boolean
        rank:
          type: integer
          format: int32
          description: The rank that the time took when it was set. The leaderboard's
            `me` has the present one.
        unrankedReason:
          type: string
          description: "Why a solved attempt is not ranked. More may be added. Known\
            \ values: `help-used`, `challenge-closed`, `too-fast`, `removed`, `offline`,\
            \ `replay`, `hidden`."
        fasterThan:
          type: number
          format: double
          description: "The share of other players' times, from 0 to 1, that its `activeMillis`\
            \ beat when it was set. Absent for the first, and for a time that does\
            \ not count."
        problem:
          $ref: "#/components/schemas/Problem"
    OfflineResults:
      type: object
      required:
      - items
      description: "An item for each solve, in order."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OfflineResult"
    OfflineSolve:
      type: object
      required:
      - puzzleId
      - board
      - activeMillis
      - finishedAt
      description: A solve that the player's device timed.
      properties:
        puzzleId:
          type: string
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        activeMillis:
          type: integer
          format: int32
          description: "The time spent on it, less its pauses."
          minimum: 0
        finishedAt:
          $ref: "#/components/schemas/Instant"
    OfflineSolves:
      type: object
      required:
      - solves
      description: Up to 100 solves.
      properties:
        solves:
          type: array
          items:
            $ref: "#/components/schemas/OfflineSolve"
    Pack:
      type: object
      required:
      - id
      - title
      - sections
      - puzzles
      description: An ordered set of levels.
      properties:
        id:
          type: string
        title:
          type: string
        sections:
          type: array
          items:
            $ref: "#/components/schemas/PackSection"
          description: "How the puzzles are divided, in order."
        puzzles:
          type: array
          items:
            $ref: "#/components/schemas/StoredPuzzle"
          description: In the order of play.
    PackPage:
      type: object
      required:
      - items
      description: A page of the packs.
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PackSummary"
        nextCursor:
          type: string
          description: Absent on the last page.
    PackRequest:
      type: object
      required:
      - title
      - sections
      description: A pack of up to 500 puzzles.
      properties:
        title:
          type: string
          maxLength: 100
        seed:
          type: string
          maxLength: 60
          description: Gives the same puzzles again. The default is a random one.
        sections:
          type: array
          maxItems: 50
          minItems: 1
          items:
            $ref: "#/components/schemas/PackSectionRequest"
    PackSection:
      type: object
      required:
      - count
      description: The next `count` puzzles.
      properties:
        title:
          type: string
        count:
          type: integer
          format: int32
    PackSectionRequest:
      type: object
      description: "Send either `generate` with `count`, or `puzzleIds`."
      properties:
        title:
          type: string
          maxLength: 100
        generate:
          $ref: "#/components/schemas/GenerateRequest"
          description: Its puzzles are put in the order of their `minutes`.
        count:
          type: integer
          format: int32
          minimum: 1
        puzzleIds:
          type: array
          items:
            type: string
          description: "Stored puzzles, in this order."
    PackSummary:
      type: object
      required:
      - id
      - title
      - createdAt
      - puzzles
      description: Enough of a pack for a menu of its levels.
      properties:
        id:
          type: string
        title:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        puzzles:
          type: array
          items:
            $ref: "#/components/schemas/LevelSummary"
          description: In the order of play.
    PairTableConstraint:
      type: object
      required:
      - kind
      - cells
      - allowed
      description: Each digit on a brown line and the next are one of its allowed
        pairs.
      properties:
        kind:
          type: string
          enum:
          - pair-table
        cells:
          type: array
          items:
            type: string
        allowed:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
    PalindromeConstraint:
      type: object
      required:
      - kind
      - cells
      description: A purple line reads the same from both ends.
      properties:
        kind:
          type: string
          enum:
          - palindrome
        cells:
          type: array
          items:
            type: string
    ParityLineConstraint:
      type: object
      required:
      - kind
      - cells
      description: Odd and even digits alternate along a red line.
      properties:
        kind:
          type: string
          enum:
          - parity-line
        cells:
          type: array
          items:
            type: string
    PatternConstraint:
      type: object
      required:
      - kind
      - cells
      - pattern
      description: "Its digits, in order, match a regular expression."
      properties:
        kind:
          type: string
          enum:
          - pattern
        cells:
          type: array
          items:
            type: string
        pattern:
          type: string
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    PillArrowConstraint:
      type: object
      required:
      - kind
      - groups
      description: The digits along a pill arrow add up to the number that its pill
        spells.
      properties:
        kind:
          type: string
          enum:
          - pill-arrow
        groups:
          type: array
          items:
            type: array
            items:
              type: string
    Player:
      type: object
      required:
      - id
      - name
      description: Someone who attempts puzzles.
      properties:
        id:
          type: string
          description: "Public, as on a leaderboard. It grants nothing."
        name:
          type: string
    PlayerExport:
      type: object
      required:
      - player
      - attempts
      properties:
        player:
          $ref: "#/components/schemas/PlayerRecord"
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/AttemptRecord"
    PlayerRecord:
      type: object
      required:
      - id
      - name
      - createdAt
      - hidden
      - accounts
      - helpedWith
      description: "What is stored of a player, apart from their attempts. Of their\
        \ token there is only a hash."
      properties:
        id:
          type: string
          description: "Public, as on a leaderboard. It grants nothing."
        name:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        hidden:
          type: boolean
        accounts:
          type: array
          items:
            $ref: "#/components/schemas/Account"
        helpedWith:
          type: array
          items:
            type: string
          description: The ids of the puzzles that they took help with.
    PlayerRequest:
      type: object
      required:
      - name
      description: What a player is called.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: "In any script, and need not be unique. It must be visible,\
            \ with no control characters and no bidirectional override."
    PlayerStats:
      type: object
      required:
      - solved
      - streak
      - longestStreak
      - byType
      description: "What a player has solved, ranked or not."
      properties:
        solved:
          type: integer
          format: int32
        streak:
          type: integer
          format: int32
          description: "Consecutive dates with a daily solved while it was open, up\
            \ to the latest. It is 0 once the next date's dailies have closed."
        longestStreak:
          type: integer
          format: int32
        byType:
          type: array
          items:
            $ref: "#/components/schemas/TypeStats"
    PoolStyle:
      type: string
      enum:
      - counting
      - scattered
    Problem:
      type: object
      required:
      - title
      - status
      - code
      - detail
      - errors
      description: "An error, as RFC 9457 describes it."
      properties:
        title:
          type: string
          examples:
          - Invalid puzzle
          description: The code in words.
        status:
          type: integer
          format: int32
          examples:
          - 422
          description: The HTTP status.
        code:
          type: string
          examples:
          - invalid-puzzle
          description: "A stable name for the kind of error. More may be added. Known\
            \ values include `unreadable-request`, `invalid-request`, `invalid-puzzle`,\
            \ `not-offered`, `search-limit`, `too-large`, `unsupported-rule`, `not-found`,\
            \ `method-not-allowed`, `not-acceptable`, `unsupported-media-type`, `request-timeout`,\
            \ `rate-limited`, `overloaded`, `search-timeout`, `database-unavailable`,\
            \ `unauthorized`, `invalid-token`, `forbidden`, `challenge-not-open`,\
            \ `attempt-not-started`, `attempt-finished`, `attempt-changed`, `puzzle-in-use`\
            \ and `challenge-is-fixed`."
        detail:
          type: string
          examples:
          - R10C1 is outside the 9x9 grid
          description: The cause.
        errors:
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
          description: "The fields at fault, when some are."
    ProductConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: Its digits multiply to its value.
      properties:
        kind:
          type: string
          enum:
          - product
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    ProgressRequest:
      type: object
      description: "How far a player has got. An attempt can be sent back as it came:\
        \ its other fields are ignored."
      properties:
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "The pencil marks: an array for each cell, as `candidates`\
            \ gives them. An empty array clears them all."
        state:
          type: object
          description: "Any JSON object of up to 16 KiB, for what the app keeps: undo,\
            \ colours and the like."
    PuzzleDocument:
      type: object
      required:
      - type
      - size
      - givens
      - constraints
      description: A puzzle of any type. Cells are named R1C1 in a sudoku and H1 in
        a Shestoku.
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
          description: "The side of a sudoku's grid, from 3 to 16, or the number of\
            \ hexagons."
        givens:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        hexes:
          type: array
          items:
            $ref: "#/components/schemas/Hex"
          description: "A Shestoku's hexagons: H1 comes first."
        pool:
          type: array
          items:
            type: integer
            format: int32
          description: "A Shestoku's numbers, one for each hexagon."
        grids:
          type: array
          items:
            type: string
          description: "The top left cell of each grid, where several overlap. The\
            \ type `samurai` implies its five."
    PuzzleInput:
      type: object
      description: "A puzzle as a request sends it. The type defaults to `classic`\
        \ and the size to 9. Any puzzle from a response can be sent as it is, and\
        \ so can a grid or a link as a string."
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
          description: "The side of a sudoku's grid, from 3 to 16, or the number of\
            \ hexagons."
        givens:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        hexes:
          type: array
          items:
            $ref: "#/components/schemas/Hex"
          description: "A Shestoku's hexagons: H1 comes first."
        pool:
          type: array
          items:
            type: integer
            format: int32
          description: "A Shestoku's numbers, one for each hexagon."
        grids:
          type: array
          items:
            type: string
          description: "The top left cell of each grid, where several overlap. The\
            \ type `samurai` implies its five."
    PuzzlePage:
      type: object
      required:
      - items
      description: "Listed puzzles, newest first."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/StoredPuzzle"
        nextCursor:
          type: string
          description: Send it as `cursor` for the next page. The last page has none.
    PuzzleStats:
      type: object
      required:
      - started
      - solved
      description: How all players have done at one puzzle.
      properties:
        started:
          type: integer
          format: int32
        solved:
          type: integer
          format: int32
        medianMillis:
          type: integer
          format: int64
          description: Of the `activeMillis` that count. Absent until there is one.
    PuzzleType:
      type: string
      enum:
      - classic
      - diagonal
      - hyper
      - anti-knight
      - anti-king
      - non-consecutive
      - xv
      - kropki
      - german-whispers
      - palindrome
      - renban
      - killer
      - even-odd
      - shestoku
      - thermo
      - arrow
      - sandwich
      - jigsaw
      - little-killer
      - x-sum
      - skyscraper
      - greater-than
      - consecutive
      - quadruple
      - clone
      - between
      - region-sum
      - entropic
      - zipper
      - disjoint-groups
      - samurai
      - custom
    QuadrupleConstraint:
      type: object
      required:
      - kind
      - cells
      - digits
      description: The digits in a circle on a corner all occur in the four cells
        around it.
      properties:
        kind:
          type: string
          enum:
          - quadruple
        cells:
          type: array
          items:
            type: string
        digits:
          type: array
          items:
            type: integer
            format: int32
    RatioConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: One of the digits joined by a black dot with a number is that many
        times the other.
      properties:
        kind:
          type: string
          enum:
          - ratio
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
    Redundant:
      type: object
      required:
      - givens
      - constraints
      description: "With one solution: the givens, by cell, and the constraints, by\
        \ index, that can each go alone and leave it the only one."
      properties:
        givens:
          type: array
          items:
            type: string
        constraints:
          type: array
          items:
            type: integer
            format: int32
    RegionConstraint:
      type: object
      required:
      - kind
      - cells
      description: No digit repeats in a shaded region.
      properties:
        kind:
          type: string
          enum:
          - region
        cells:
          type: array
          items:
            type: string
    RegionSumConstraint:
      type: object
      required:
      - kind
      - cells
      description: Box borders cut a blue line into pieces that all have the same
        total.
      properties:
        kind:
          type: string
          enum:
          - region-sum
        cells:
          type: array
          items:
            type: string
    RenbanConstraint:
      type: object
      required:
      - kind
      - cells
      description: "A purple outline holds a run of consecutive digits, in any order."
      properties:
        kind:
          type: string
          enum:
          - renban
        cells:
          type: array
          items:
            type: string
    RenderRequest:
      type: object
      description: Send either `puzzle` or `puzzleId`.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one. An empty cell that has a given counts as holding it."
        feedback:
          $ref: "#/components/schemas/Feedback"
          description: The default is `live` for a sudoku and `when-full` for a Shestoku.
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
          description: "Pencil marks to draw: an array for each cell, as an attempt\
            \ saves them."
    RowIndexConstraint:
      type: object
      required:
      - kind
      - cells
      description: A digit X in a cell marked R puts the number of its row in row
        X of its column.
      properties:
        kind:
          type: string
          enum:
          - row-index
        cells:
          type: array
          items:
            type: string
    SameDigitsConstraint:
      type: object
      required:
      - kind
      - groups
      description: "Every group of a set, whose outlines share a ~ and a letter, holds\
        \ the same digits, in any order."
      properties:
        kind:
          type: string
          enum:
          - same-digits
        groups:
          type: array
          items:
            type: array
            items:
              type: string
    SandwichConstraint:
      type: object
      required:
      - kind
      - cells
      - sum
      description: A number outside a row or column is the sum of the digits between
        its 1 and its 9 (6 on a 6x6).
      properties:
        kind:
          type: string
          enum:
          - sandwich
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    ScheduleRequest:
      type: object
      required:
      - puzzleId
      description: The puzzle that a challenge is to be.
      properties:
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
    SectionRequest:
      type: object
      description: "Send either `generate` with `count`, or `puzzleIds`."
      properties:
        title:
          type: string
          maxLength: 100
          description: "The default is the name of the type, or the section's number."
        generate:
          $ref: "#/components/schemas/GenerateRequest"
        count:
          type: integer
          format: int32
          minimum: 1
        puzzleIds:
          type: array
          items:
            type: string
          description: "Stored puzzles, in this order."
        perPage:
          type: integer
          format: int32
          description: In place of the book's own.
    SetterRequest:
      type: object
      required:
      - puzzle
      description: A puzzle that a person has set.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        title:
          type: string
          maxLength: 200
        author:
          type: string
          maxLength: 200
        listed:
          type: boolean
          description: "False keeps a new puzzle out of GET /puzzles, so that only\
            \ those with its id see it. A stored one stays as it is, unless this is\
            \ true."
    SheetRequest:
      type: object
      required:
      - puzzleIds
      description: One page of stored puzzles.
      properties:
        puzzleIds:
          type: array
          maxItems: 6
          minItems: 1
          items:
            type: string
        solutionIds:
          type: array
          maxItems: 6
          items:
            type: string
          description: "Earlier puzzles, whose solutions stand in small at the foot."
        title:
          type: string
          maxLength: 100
          description: "With none, a single puzzle comes alone, to place in a layout."
        page:
          type: string
          description: "`a4`, `a5`, `letter`, or a width and a height such as `8x10in`\
            \ or `170x240mm`. The default is `a4`, or the size of a puzzle that comes\
            \ alone."
        language:
          type: string
          description: "`en`, `de`, `es`, or one that the operator added. `ja` needs\
            \ the operator's font. The default follows `Accept-Language`."
    SkyscraperConstraint:
      type: object
      required:
      - kind
      - cells
      - value
      description: "A number outside the grid counts the digits that, seen from there,\
        \ are higher than all before them."
      properties:
        kind:
          type: string
          enum:
          - skyscraper
        cells:
          type: array
          items:
            type: string
        value:
          type: integer
          format: int32
    SlowThermoConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits rise or stay the same on the way up a thermometer with a
        hollow bulb.
      properties:
        kind:
          type: string
          enum:
          - slow-thermo
        cells:
          type: array
          items:
            type: string
    SolveRequest:
      type: object
      description: Send either `puzzle` or `puzzleId`.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one. An empty cell that has a given counts as holding it."
        countLimit:
          type: integer
          format: int32
          description: Solutions are counted up to this. The default is 2.
          maximum: 100000
          minimum: 2
    SolveResponse:
      type: object
      required:
      - outcome
      - count
      - exact
      description: The solutions that were found.
      properties:
        outcome:
          type: string
          description: "Known values: `unique`, `multiple`, `unsolvable`."
        solution:
          type: array
          items:
            type: integer
            format: int32
        alternative:
          type: array
          items:
            type: integer
            format: int32
          description: "A second solution, to show where the puzzle is loose."
        count:
          type: integer
          format: int32
          description: Up to `countLimit`.
        exact:
          type: boolean
          description: Whether `count` is all of them.
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    SolvedLine:
      type: object
      required:
      - index
      description: "One item of a solved batch: an outcome, or why there is none."
      properties:
        index:
          type: integer
          format: int32
        outcome:
          type: string
          description: "Known values: `unique`, `multiple`, `unsolvable`."
        solution:
          type: array
          items:
            type: integer
            format: int32
        problem:
          $ref: "#/components/schemas/Problem"
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    Step:
      type: object
      required:
      - technique
      - explanation
      - cells
      - placements
      - eliminations
      - premises
      - constraints
      - houses
      - links
      description: "One piece of reasoning. Its premises, its constraints and the\
        \ bare board force its result, unless it is a trial."
      properties:
        technique:
          type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        explanation:
          type: string
          description: A few sentences that a player can follow.
        cells:
          type: array
          items:
            type: string
          description: The cells to highlight.
        placements:
          type: array
          items:
            $ref: "#/components/schemas/CellValue"
        eliminations:
          type: array
          items:
            $ref: "#/components/schemas/CellValue"
        premises:
          type: array
          items:
            $ref: "#/components/schemas/CellValues"
          description: What the step knows about each cell that it relies on.
        constraints:
          type: array
          items:
            type: integer
            format: int32
          description: The indexes of the puzzle's constraints that it uses.
        houses:
          type: array
          items:
            type: array
            items:
              type: string
          description: "The cells of each row, column, box or other house that it\
            \ reasons about."
        links:
          type: array
          items:
            $ref: "#/components/schemas/StepLink"
          description: "For a chain or a wing, its links in order, to draw as arrows."
    StepLink:
      type: object
      required:
      - from
      - to
      - strong
      description: "A strong link makes its end true when its start is false, and\
        \ a weak one false when its start is true."
      properties:
        from:
          $ref: "#/components/schemas/CellValue"
        to:
          $ref: "#/components/schemas/CellValue"
        strong:
          type: boolean
    Stopwatch:
      type: object
      required:
      - startedAt
      - pausedMillis
      properties:
        startedAt:
          $ref: "#/components/schemas/Instant"
        pausedAt:
          $ref: "#/components/schemas/Instant"
        pausedMillis:
          type: integer
          format: int64
        elapsedMillis:
          type: integer
          format: int64
    StoredPuzzle:
      type: object
      required:
      - id
      - type
      - size
      - givens
      - constraints
      - unique
      - mixWith
      - createdAt
      description: A verified puzzle in the library. It can be sent back as a `puzzle`.
      properties:
        id:
          type: string
          description: Cannot be guessed. Send it as `puzzleId`.
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
          description: "The side of a sudoku's grid, from 3 to 16, or the number of\
            \ hexagons."
        givens:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        constraints:
          type: array
          items:
            $ref: "#/components/schemas/Constraint"
        hexes:
          type: array
          items:
            $ref: "#/components/schemas/Hex"
          description: "A Shestoku's hexagons: H1 comes first."
        pool:
          type: array
          items:
            type: integer
            format: int32
          description: "A Shestoku's numbers, one for each hexagon."
        grids:
          type: array
          items:
            type: string
          description: "The top left cell of each grid, where several overlap. The\
            \ type `samurai` implies its five."
        difficulty:
          type: string
          description: "An open puzzle has no grade. Known values: `easy`, `medium`,\
            \ `hard`, `expert`, `extreme`."
        rating:
          type: number
          format: double
          description: "The hardest step, on Sudoku Explainer's scale. A Shestoku\
            \ has none."
        effort:
          type: number
          format: double
          description: "The work of the whole solve. Sort by difficulty, then by this."
        minutes:
          type: number
          format: double
          description: "The predicted time of a casual player, to one decimal place."
        techniques:
          type: array
          items:
            type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        unique:
          type: boolean
          description: "When false, any legal full board wins."
        poolStyle:
          type: string
          description: "Of a Shestoku. A `counting` pool is 1 to `size`, so a game\
            \ may hide it. Known values: `counting`, `scattered`."
        seed:
          type: string
          description: "Gives this puzzle again. Only the request that made or named\
            \ it is shown it, and the operator. A challenge and a setter's puzzle\
            \ have none."
        mixWith:
          type: array
          items:
            type: string
          description: "Known values: `diagonal`, `hyper`, `anti-knight`, `anti-king`,\
            \ `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `thermo`, `arrow`, `sandwich`, `jigsaw`,\
            \ `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`."
        generator:
          type: integer
          format: int32
          description: The version of the generator that made it.
        title:
          type: string
        author:
          type: string
        createdAt:
          $ref: "#/components/schemas/Instant"
        challenge:
          $ref: "#/components/schemas/ChallengeWindow"
        solution:
          type: array
          items:
            type: integer
            format: int32
          description: "Only on request, and only an example unless `unique`."
        drawing:
          $ref: "#/components/schemas/Drawing"
          description: "Only on request, in the theme `screen`."
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    SubjectRequest:
      type: object
      description: Send either `puzzle` or `puzzleId`.
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleInput"
        puzzleId:
          type: string
          description: The `id` of a stored puzzle.
    Suggestion:
      type: object
      description: "Either a given, as `cell` and `value`, or a `constraint` of a\
        \ kind that the draft has."
      properties:
        cell:
          type: string
        value:
          type: integer
          format: int32
        constraint:
          $ref: "#/components/schemas/Constraint"
        count:
          type: integer
          format: int32
          description: "How many solutions it leaves, up to 100. It always leaves\
            \ one."
    SumConstraint:
      type: object
      required:
      - kind
      - cells
      - sum
      description: "The digits in a solid outline with a number add up to it, and\
        \ may repeat."
      properties:
        kind:
          type: string
          enum:
          - sum
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    SumLineConstraint:
      type: object
      required:
      - kind
      - cells
      - sum
      description: A moss-green line with a number can be cut into runs of cells that
        each add up to its number.
      properties:
        kind:
          type: string
          enum:
          - sum-line
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    Symmetry:
      type: string
      enum:
      - asymmetric
      - half-turn
      - mirror
      - diagonal
      - quarter-turn
    Technique:
      type: string
      enum:
      - hidden-single
      - parity
      - no-repeat
      - no-partner
      - pair-conflict
      - cage-combination
      - renban-range
      - arrow-range
      - sandwich-length
      - clue-range
      - naked-single
      - alternation
      - pair-support
      - two-partners
      - cage-support
      - renban-support
      - arrow-support
      - clue-support
      - pointing
      - rule-of-45
      - claiming
      - required-digit
      - common-peer
      - sandwich-support
      - crowded-digit
      - hidden-house
      - naked-pair
      - whole-clue
      - law-of-leftovers
      - hidden-pair
      - rule-of-45-sum
      - innie-outie
      - house-totals
      - naked-triple
      - starved-house
      - starved-cell
      - counting
      - hidden-triple
      - naked-quad
      - hidden-quad
      - x-wing
      - swordfish
      - two-clues
      - skyscraper
      - kite
      - turbot-fish
      - xy-wing
      - xyz-wing
      - w-wing
      - equal-cells
      - finned-fish
      - empty-rectangle
      - wide-counting
      - weighted-total
      - jellyfish
      - set-equivalence
      - colouring
      - x-chain
      - xy-chain
      - alternating-chain
      - clue-chain
      - grouped-chain
      - als-xz
      - forcing-chain
      - cell-forcing-chain
      - house-forcing-chain
      - dynamic-forcing-chain
      - dynamic-chain-plus
      - trial
    TechniqueExample:
      type: object
      required:
      - puzzle
      - board
      - notes
      - step
      description: "A position in a real solve. A hint with this puzzle, board and\
        \ notes is this step."
      properties:
        puzzle:
          $ref: "#/components/schemas/PuzzleDocument"
        board:
          type: array
          items:
            type: integer
            format: int32
          description: "A value for each cell in index order, with 0 for an empty\
            \ one."
        notes:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
        step:
          $ref: "#/components/schemas/Step"
    TechniqueResponse:
      type: object
      required:
      - technique
      - name
      - difficulty
      - rating
      - description
      description: "A way to reason, which a step may name."
      properties:
        technique:
          type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        name:
          type: string
          description: A name to show.
        difficulty:
          type: string
          description: "The tier that it belongs to. Known values: `easy`, `medium`,\
            \ `hard`, `expert`, `extreme`."
        rating:
          type: number
          format: double
          description: "That of its plainest case, on Sudoku Explainer's scale."
        description:
          type: string
        example:
          $ref: "#/components/schemas/TechniqueExample"
          description: Left out of the list of all techniques.
    Theme:
      type: string
      enum:
      - screen
      - dark
      - contrast
      - print
    ThermoConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits rise along a thermometer from its bulb.
      properties:
        kind:
          type: string
          enum:
          - thermo
        cells:
          type: array
          items:
            type: string
    TypeEntry:
      type: object
      required:
      - type
      - name
      - family
      - category
      - icon
      - rules
      - strategy
      - legend
      - defaultDifficulty
      - offers
      - mixesWith
      description: Enough about one type for a menu and a help screen.
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        name:
          type: string
        family:
          type: string
          description: "Known values: `sudoku`, `shestoku`."
        category:
          type: string
          description: "Known values: `standard`, `extra-regions`, `adjacency`, `between-cell`,\
            \ `line`, `group`, `parity`, `outside`, `hexagon`."
        icon:
          type: string
        rules:
          type: array
          items:
            type: string
          description: A sentence a rule.
        strategy:
          type: array
          items:
            type: string
          description: A sentence a tip.
        legend:
          type: array
          items:
            $ref: "#/components/schemas/LegendItem"
        defaultDifficulty:
          type: string
          description: "Known values: `easy`, `medium`, `hard`, `expert`."
        offers:
          type: array
          items:
            $ref: "#/components/schemas/Offer"
          description: Only what really generates.
        mixesWith:
          type: array
          items:
            type: string
          description: "The types that it generates with, at size 9 and the default\
            \ difficulty. Known values: `diagonal`, `hyper`, `anti-knight`, `anti-king`,\
            \ `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `thermo`, `arrow`, `sandwich`, `jigsaw`,\
            \ `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`."
    TypeStats:
      type: object
      required:
      - type
      - size
      - solved
      description: "Of one type, size and difficulty. The times leave out pauses,\
        \ and solves that used help, were started again or were too fast."
      properties:
        type:
          type: string
          description: "Known values: `classic`, `diagonal`, `hyper`, `anti-knight`,\
            \ `anti-king`, `non-consecutive`, `xv`, `kropki`, `german-whispers`, `palindrome`,\
            \ `renban`, `killer`, `even-odd`, `shestoku`, `thermo`, `arrow`, `sandwich`,\
            \ `jigsaw`, `little-killer`, `x-sum`, `skyscraper`, `greater-than`, `consecutive`,\
            \ `quadruple`, `clone`, `between`, `region-sum`, `entropic`, `zipper`,\
            \ `disjoint-groups`, `samurai`, `custom`."
        size:
          type: integer
          format: int32
        difficulty:
          type: string
          description: "An open sudoku has none. Known values: `easy`, `medium`, `hard`,\
            \ `expert`, `extreme`."
        solved:
          type: integer
          format: int32
        bestMillis:
          type: integer
          format: int64
          description: Absent until a solve has a time that counts.
        medianMillis:
          type: integer
          format: int64
    VMarkConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits joined by a V add up to 5.
      properties:
        kind:
          type: string
          enum:
          - v-mark
        cells:
          type: array
          items:
            type: string
    ValidateResponse:
      type: object
      required:
      - valid
      - conflicts
      description: "The verdict on a puzzle (`outcome` and its grade), or on a board\
        \ (`status`)."
      properties:
        valid:
          type: boolean
          description: "A puzzle has exactly one solution, or at least one if it is\
            \ a Shestoku or a stored open puzzle. A board is solved or can still be\
            \ finished."
        outcome:
          type: string
          description: "Known values: `unique`, `multiple`, `unsolvable`."
        status:
          type: string
          description: "Known values: `solved`, `incomplete`, `dead-end`, `conflicting`."
        difficulty:
          type: string
          description: "An open puzzle has no grade. Known values: `easy`, `medium`,\
            \ `hard`, `expert`, `extreme`."
        rating:
          type: number
          format: double
          description: "The hardest step, on Sudoku Explainer's scale. A Shestoku\
            \ has none."
        effort:
          type: number
          format: double
          description: "The work of the whole solve. Sort by difficulty, then by this."
        minutes:
          type: number
          format: double
          description: "The predicted time of a casual player, to one decimal place."
        techniques:
          type: array
          items:
            type: string
          description: "Known values: `hidden-single`, `parity`, `no-repeat`, `no-partner`,\
            \ `pair-conflict`, `cage-combination`, `renban-range`, `arrow-range`,\
            \ `sandwich-length`, `clue-range`, `naked-single`, `alternation`, `pair-support`,\
            \ `two-partners`, `cage-support`, `renban-support`, `arrow-support`, `clue-support`,\
            \ `pointing`, `rule-of-45`, `claiming`, `required-digit`, `common-peer`,\
            \ `sandwich-support`, `crowded-digit`, `hidden-house`, `naked-pair`, `whole-clue`,\
            \ `law-of-leftovers`, `hidden-pair`, `rule-of-45-sum`, `innie-outie`,\
            \ `house-totals`, `naked-triple`, `starved-house`, `starved-cell`, `counting`,\
            \ `hidden-triple`, `naked-quad`, `hidden-quad`, `x-wing`, `swordfish`,\
            \ `two-clues`, `skyscraper`, `kite`, `turbot-fish`, `xy-wing`, `xyz-wing`,\
            \ `w-wing`, `equal-cells`, `finned-fish`, `empty-rectangle`, `wide-counting`,\
            \ `weighted-total`, `jellyfish`, `set-equivalence`, `colouring`, `x-chain`,\
            \ `xy-chain`, `alternating-chain`, `clue-chain`, `grouped-chain`, `als-xz`,\
            \ `forcing-chain`, `cell-forcing-chain`, `house-forcing-chain`, `dynamic-forcing-chain`,\
            \ `dynamic-chain-plus`, `trial`."
        conflicts:
          type: array
          items:
            $ref: "#/components/schemas/Conflict"
        truncated:
          type: boolean
          description: Present and true when `conflicts` stops at its limit of 1000.
        clash:
          $ref: "#/components/schemas/Clash"
          description: "Of a puzzle with no solution, when it is cheap to find."
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    WalkthroughResponse:
      type: object
      required:
      - solved
      - steps
      description: Every step from the board to the full grid.
      properties:
        solved:
          type: boolean
          description: False when the board cannot be finished within the notes.
        steps:
          type: array
          items:
            $ref: "#/components/schemas/Step"
        warnings:
          type: array
          items:
            type: string
          description: "Only when a puzzle came as a file or a link, and a part of\
            \ it was left out that may have been a rule."
    WeightedSumConstraint:
      type: object
      required:
      - kind
      - cells
      - weights
      - sum
      description: "Its digits, each times its weight, add up to its sum."
      properties:
        kind:
          type: string
          enum:
          - weighted-sum
        cells:
          type: array
          items:
            type: string
        weights:
          type: array
          items:
            type: integer
            format: int32
        sum:
          type: integer
          format: int32
        text:
          type: string
        marks:
          type: array
          items:
            type: object
            required:
            - shape
            - cells
            properties:
              shape:
                type: string
                description: "One of line, thermometer, arrow, cage, outline, shade,\
                  \ circle, square, white-dot, black-dot, edge-label, label."
              cells:
                type: array
                items:
                  type: string
              label:
                type: string
    WhisperConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits next to each other on a green line differ by at least 5
        (3 on a 6x6).
      properties:
        kind:
          type: string
          enum:
          - whisper
        cells:
          type: array
          items:
            type: string
    WhiteDotConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits joined by a white dot differ by 1.
      properties:
        kind:
          type: string
          enum:
          - white-dot
        cells:
          type: array
          items:
            type: string
    XMarkConstraint:
      type: object
      required:
      - kind
      - cells
      description: Digits joined by an X add up to 10.
      properties:
        kind:
          type: string
          enum:
          - x-mark
        cells:
          type: array
          items:
            type: string
    XSumConstraint:
      type: object
      required:
      - kind
      - cells
      - sum
      description: "A number outside the grid is the total of the first X digits from\
        \ there, where X is the first digit."
      properties:
        kind:
          type: string
          enum:
          - x-sum
        cells:
          type: array
          items:
            type: string
        sum:
          type: integer
          format: int32
    ZipperConstraint:
      type: object
      required:
      - kind
      - cells
      description: "Digits equally far from the middle of a lavender line add up to\
        \ the same total, which is the middle digit if there is one."
      properties:
        kind:
          type: string
          enum:
          - zipper
        cells:
          type: array
          items:
            type: string
paths:
  /puzzles/generate:
    post:
      operationId: generate
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GenerateRequest"
            examples:
              classic:
                value:
                  type: classic
              diagonal:
                value:
                  type: diagonal
              hyper:
                value:
                  type: hyper
              anti-knight:
                value:
                  type: anti-knight
              anti-king:
                value:
                  type: anti-king
              non-consecutive:
                value:
                  type: non-consecutive
              xv:
                value:
                  type: xv
              kropki:
                value:
                  type: kropki
              german-whispers:
                value:
                  type: german-whispers
              palindrome:
                value:
                  type: palindrome
              renban:
                value:
                  type: renban
              killer:
                value:
                  type: killer
              even-odd:
                value:
                  type: even-odd
              shestoku:
                value:
                  type: shestoku
              thermo:
                value:
                  type: thermo
              arrow:
                value:
                  type: arrow
              sandwich:
                value:
                  type: sandwich
              jigsaw:
                value:
                  type: jigsaw
              little-killer:
                value:
                  type: little-killer
              x-sum:
                value:
                  type: x-sum
              skyscraper:
                value:
                  type: skyscraper
              greater-than:
                value:
                  type: greater-than
              consecutive:
                value:
                  type: consecutive
              quadruple:
                value:
                  type: quadruple
              clone:
                value:
                  type: clone
              between:
                value:
                  type: between
              region-sum:
                value:
                  type: region-sum
              entropic:
                value:
                  type: entropic
              zipper:
                value:
                  type: zipper
              disjoint-groups:
                value:
                  type: disjoint-groups
              samurai:
                value:
                  type: samurai
              seeded, with its solution:
                value:
                  difficulty: hard
                  seed: level-12
                  includeSolution: true
              for children:
                value:
                  size: 6
                  difficulty: easy
              needs an x-wing:
                value:
                  technique: x-wing
              mixed rules:
                value:
                  type: killer
                  mixWith:
                  - anti-knight
              shestoku islands:
                value:
                  type: shestoku
                  layout: islands
                  size: 42
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Generate a puzzle
      tags:
      - Puzzles
      description: "The puzzle is verified, graded and stored before it is returned.\
        \ The same request with the same seed gives the same puzzle, so it is safe\
        \ to retry."
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
    get:
      operationId: generateByQuery
      parameters:
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - killer
          description: The default is `classic`; `custom` is never generated.
        description: The default is `classic`; `custom` is never generated.
        example: killer
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: "The default is the type's own, or with a range of minutes\
            \ the one that fits it best. GET /types has the offers."
        description: "The default is the type's own, or with a range of minutes the\
          \ one that fits it best. GET /types has the offers."
      - name: seed
        in: query
        schema:
          type: string
          maxLength: 64
          description: Any text. The default is a random one.
        description: Any text. The default is a random one.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: "The side of a sudoku, 9 by default, or the number of hexagons.\
            \ GET /types has the offers."
        description: "The side of a sudoku, 9 by default, or the number of hexagons.\
          \ GET /types has the offers."
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: technique
        in: query
        schema:
          $ref: "#/components/schemas/Technique"
          description: One that the solve must use. It sets the difficulty.
        description: One that the solve must use. It sets the difficulty.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in.
        description: Further types to mix in.
      - name: symmetry
        in: query
        schema:
          $ref: "#/components/schemas/Symmetry"
          description: "Of the givens and the clues. The default is `half-turn` for\
            \ a classic, and else the seed's choice."
        description: "Of the givens and the clues. The default is `half-turn` for\
          \ a classic, and else the seed's choice."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: The most givens that it may have. A cap that is too low is
            refused with the lowest on offer.
        description: The most givens that it may have. A cap that is too low is refused
          with the lowest on offer.
      - name: unique
        in: query
        schema:
          type: boolean
          description: "Exactly one solution: the default for a sudoku, but not for\
            \ a Shestoku. False gives the open anti-knight or anti-king, which has\
            \ no givens."
        description: "Exactly one solution: the default for a sudoku, but not for\
          \ a Shestoku. False gives the open anti-knight or anti-king, which has no\
          \ givens."
      - name: includeSolution
        in: query
        schema:
          type: boolean
          description: "Adds `solution`, for offline play."
        description: "Adds `solution`, for offline play."
      - name: listed
        in: query
        schema:
          type: boolean
          description: "Shows it to everyone in GET /puzzles. By default a new puzzle\
            \ is listed, unless it is of a batch or a book, and a stored one stays\
            \ as it is. An operator may keep listing to those who send its key."
        description: "Shows it to everyone in GET /puzzles. By default a new puzzle\
          \ is listed, unless it is of a batch or a book, and a stored one stays as\
          \ it is. An operator may keep listing to those who send its key."
      - name: includeDrawing
        in: query
        schema:
          type: boolean
          description: "Adds `drawing`, for offline play."
        description: "Adds `drawing`, for offline play."
      - name: minMinutes
        in: query
        schema:
          type: number
          format: double
          description: The puzzle's `minutes` are at least this.
          minimum: 0
        description: The puzzle's `minutes` are at least this.
      - name: maxMinutes
        in: query
        schema:
          type: number
          format: double
          description: The puzzle's `minutes` are at most this.
          minimum: 0
        description: The puzzle's `minutes` are at most this.
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Generate a puzzle from a link
      tags:
      - Puzzles
      description: "The puzzle is verified, graded and stored before it is returned.\
        \ The same request with the same seed gives the same puzzle, so it is safe\
        \ to retry."
  /puzzles/conflicts:
    post:
      operationId: conflicts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConflictsRequest"
            examples:
              a repeated digit:
                value:
                  puzzle:
                    size: 4
                    givens:
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 0
                    - 0
                    - 3
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 4
                  board:
                  - 1
                  - 2
                  - 3
                  - 1
                  - 3
                  - 4
                  - 2
                  - 1
                  - 4
                  - 3
                  - 1
                  - 2
                  - 2
                  - 1
                  - 3
                  - 4
              a falling thermometer:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
                  board:
                  - 3
                  - 2
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
              a full shestoku:
                value:
                  puzzle:
                    type: shestoku
                    hexes:
                    - q: 0
                      r: 0
                    - q: 1
                      r: 0
                    - q: 2
                      r: 0
                    pool:
                    - 7
                    - 8
                    - 20
                  board:
                  - 7
                  - 8
                  - 20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConflictsResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Find the cells in conflict
      tags:
      - Puzzles
      description: "Blames filled cells for the rules that they already break, never\
        \ by comparison with a solution. The board may hold the player's entries alone."
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /puzzles/validate:
    post:
      operationId: validate
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardRequest"
            examples:
              a puzzle:
                value:
                  puzzle:
                    type: classic
                    givens:
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 4
                    - 9
                    - 0
                    - 0
                    - 0
                    - 4
                    - 5
                    - 3
                    - 0
                    - 7
                    - 0
                    - 9
                    - 0
                    - 8
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 9
                    - 3
                    - 6
                    - 0
                    - 5
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 7
                    - 0
                    - 4
                    - 0
                    - 5
                    - 7
                    - 1
                    - 0
                    - 0
                    - 0
                    - 3
                    - 8
                    - 2
                    - 0
                    - 0
                    - 0
                    - 0
                    - 9
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              a board:
                value:
                  puzzle:
                    size: 4
                    givens:
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 0
                    - 0
                    - 3
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 4
                  board:
                  - 0
                  - 2
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ValidateResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Judge a puzzle or a board
      tags:
      - Puzzles
      description: "Without a board it says whether the puzzle is sound, and grades\
        \ it. With one it says whether the board is solved or can still be finished."
      security:
      - {}
      - playerToken: []
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /puzzles/solve:
    post:
      operationId: solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SolveRequest"
            examples:
              a classic:
                value:
                  puzzle:
                    type: classic
                    givens:
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 4
                    - 9
                    - 0
                    - 0
                    - 0
                    - 4
                    - 5
                    - 3
                    - 0
                    - 7
                    - 0
                    - 9
                    - 0
                    - 8
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 9
                    - 3
                    - 6
                    - 0
                    - 5
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 7
                    - 0
                    - 4
                    - 0
                    - 5
                    - 7
                    - 1
                    - 0
                    - 0
                    - 0
                    - 3
                    - 8
                    - 2
                    - 0
                    - 0
                    - 0
                    - 0
                    - 9
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
              count the solutions:
                value:
                  puzzle:
                    size: 4
                  countLimit: 1000
              a shestoku:
                value:
                  puzzle:
                    type: shestoku
                    hexes:
                    - q: 0
                      r: 0
                    - q: 1
                      r: 0
                    - q: 2
                      r: 0
                    pool:
                    - 7
                    - 8
                    - 20
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SolveResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Solve a puzzle
      tags:
      - Puzzles
      description: "Solves onward from the board, if there is one, and counts solutions.\
        \ A puzzle with none is no error."
      security:
      - {}
      - playerToken: []
  /types:
    get:
      operationId: listTypes
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TypeEntry"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: List the puzzle types
      tags:
      - Types
      description: "Each type's rules, tips and legend, and the sizes, difficulties\
        \ and mixes that it generates at."
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /types/{type}:
    get:
      operationId: getType
      parameters:
      - name: type
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/PuzzleType"
        example: kropki
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TypeEntry"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Describe one type
      tags:
      - Types
  /puzzles/hint:
    post:
      operationId: hint
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardRequest"
            examples:
              a classic:
                value:
                  puzzle:
                    type: classic
                    givens:
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 4
                    - 9
                    - 0
                    - 0
                    - 0
                    - 4
                    - 5
                    - 3
                    - 0
                    - 7
                    - 0
                    - 9
                    - 0
                    - 8
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 9
                    - 3
                    - 6
                    - 0
                    - 5
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 7
                    - 0
                    - 4
                    - 0
                    - 5
                    - 7
                    - 1
                    - 0
                    - 0
                    - 0
                    - 3
                    - 8
                    - 2
                    - 0
                    - 0
                    - 0
                    - 0
                    - 9
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HintResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a hint
      tags:
      - Teaching
      description: "Points at wrong entries and notes first. If there are none, it\
        \ explains the next placement or, with notes, the next step."
      security:
      - {}
      - playerToken: []
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /puzzles/candidates:
    post:
      operationId: candidates
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardRequest"
            examples:
              a classic:
                value:
                  puzzle:
                    type: classic
                    givens:
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 4
                    - 9
                    - 0
                    - 0
                    - 0
                    - 4
                    - 5
                    - 3
                    - 0
                    - 7
                    - 0
                    - 9
                    - 0
                    - 8
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 9
                    - 3
                    - 6
                    - 0
                    - 5
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 7
                    - 0
                    - 4
                    - 0
                    - 5
                    - 7
                    - 1
                    - 0
                    - 0
                    - 0
                    - 3
                    - 8
                    - 2
                    - 0
                    - 0
                    - 0
                    - 0
                    - 9
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CandidatesResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Fill in the pencil marks
      tags:
      - Teaching
      description: "For each empty cell, the values that would raise no conflict,\
        \ those that are left at sight, or those that some solution has. Only the\
        \ last gives anything away."
      security:
      - {}
      - playerToken: []
  /puzzles/walkthrough:
    post:
      operationId: walkthrough
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardRequest"
            examples:
              a classic:
                value:
                  puzzle:
                    type: classic
                    givens:
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                    - 4
                    - 9
                    - 0
                    - 0
                    - 0
                    - 4
                    - 5
                    - 3
                    - 0
                    - 7
                    - 0
                    - 9
                    - 0
                    - 8
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 9
                    - 3
                    - 6
                    - 0
                    - 5
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 7
                    - 0
                    - 4
                    - 0
                    - 5
                    - 7
                    - 1
                    - 0
                    - 0
                    - 0
                    - 3
                    - 8
                    - 2
                    - 0
                    - 0
                    - 0
                    - 0
                    - 9
                    - 0
                    - 6
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WalkthroughResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Explain the whole solve
      tags:
      - Teaching
      description: A step that logic does not force has the technique `trial`.
      security:
      - {}
      - playerToken: []
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /types/{type}/demo:
    get:
      operationId: getDemo
      parameters:
      - name: type
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/PuzzleType"
        example: killer
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DemoResponse"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a type's demo lesson
      tags:
      - Teaching
  /techniques:
    get:
      operationId: listTechniques
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TechniqueResponse"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: List the techniques
      tags:
      - Teaching
      description: "Every name that a step can have, by tier."
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /techniques/{technique}:
    get:
      operationId: getTechnique
      parameters:
      - name: technique
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Technique"
        example: x-wing
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TechniqueResponse"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: "Describe one technique, with an example"
      tags:
      - Teaching
  /players:
    post:
      operationId: createPlayer
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerRequest"
            examples:
              a new player:
                value:
                  name: Zoë
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewPlayer"
          description: Created.
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Create a player
      tags:
      - Players
      description: "Keep the token: it is shown this once, and it works from any device."
  /players/me:
    get:
      operationId: getPlayer
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Get the player whose token this is
      tags:
      - Players
    patch:
      operationId: renamePlayer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerRequest"
            examples:
              a new name:
                value:
                  name: Zoë the Swift
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Rename the player whose token this is
      tags:
      - Players
      description: Leaderboards show the new name at once.
    delete:
      operationId: deletePlayer
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Delete the player whose token this is
      tags:
      - Players
      description: "Their attempts and their times go too, and those behind them move\
        \ up."
  /players/me/next:
    get:
      operationId: getNextPuzzle
      parameters:
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: The default is `classic`.
        description: The default is `classic`.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: The default is the type's own.
        description: The default is the type's own.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: "The default is the type's own, unless only another suits `minutes`."
        description: "The default is the type's own, unless only another suits `minutes`."
      - name: minutes
        in: query
        schema:
          type: number
          format: double
          description: "In place of `difficulty`: how long it should take this player,\
            \ by their latest times against the predictions. A time out of the type's\
            \ reach gets the nearest within it."
          maximum: 1440
          minimum: 0.1
        description: "In place of `difficulty`: how long it should take this player,\
          \ by their latest times against the predictions. A time out of the type's\
          \ reach gets the nearest within it."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Get a puzzle that the player has not attempted
      tags:
      - Players
      description: "Any listed one that fits, but never a challenge or a mix. When\
        \ there is none, one is generated. No attempt is started."
  /players/me/solves:
    post:
      operationId: handInSolves
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OfflineSolves"
            examples:
              a 4x4:
                value:
                  solves:
                  - puzzleId: 7c0w3k9q2m5xv8t1b4hn6rdz
                    board:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 3
                    - 4
                    - 1
                    - 2
                    - 2
                    - 1
                    - 4
                    - 3
                    - 4
                    - 3
                    - 2
                    - 1
                    activeMillis: 48000
                    finishedAt: 2026-12-25T09:30:00Z
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OfflineResults"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Hand in what was solved offline
      tags:
      - Players
      description: "They count in history and statistics, and are never ranked. A\
        \ daily counts in a streak if it was open at `finishedAt` and a week has not\
        \ passed. A repeat changes nothing."
  /players/me/calendar:
    get:
      operationId: getCalendar
      parameters:
      - name: month
        in: query
        schema:
          type: string
        description: Such as `2026-12`; this month in UTC if left out.
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: Any that `GET /types` lists; `classic` if left out.
        description: Any that `GET /types` lists; `classic` if left out.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: Each has a puzzle of its own; the type's default if left out.
        description: Each has a puzzle of its own; the type's default if left out.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each has a puzzle of its own.
        description: As for `generate`. Each has a puzzle of its own.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in. Each mix has a puzzle of its own.
        description: Further types to mix in. Each mix has a puzzle of its own.
      - name: unique
        in: query
        schema:
          type: boolean
          description: As for `generate`.
        description: As for `generate`.
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each cap has a puzzle of its own.
        description: As for `generate`. Each cap has a puzzle of its own.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calendar"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: "Get a month of dailies, and how the player stands with each"
      tags:
      - Players
      description: "It takes a daily's fields, and generates nothing."
  /players/me/attempts:
    get:
      operationId: listAttempts
      parameters:
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/AttemptStatus"
          description: "Known values: `playing`, `paused`, `solved`."
        description: "Known values: `playing`, `paused`, `solved`."
      - name: packId
        in: query
        schema:
          type: string
          description: Only attempts at this pack's puzzles.
        description: Only attempts at this pack's puzzles.
      - name: limit
        in: query
        schema:
          type: integer
          description: A page holds at most 100.
          default: 20
          minimum: 1
        description: A page holds at most 100.
      - name: cursor
        in: query
        schema:
          type: string
          description: The `nextCursor` of the page before.
        description: The `nextCursor` of the page before.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/History"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: List the player's attempts
      tags:
      - Players
      description: The latest start comes first.
  /players/me/stats:
    get:
      operationId: getStats
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerStats"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Get the player's streak and times
      tags:
      - Players
  /players/me/export:
    get:
      operationId: exportPlayer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerExport"
          description: One JSON document.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Get all that is stored of the player
      tags:
      - Players
  /puzzles/daily:
    get:
      operationId: getDaily
      parameters:
      - name: date
        in: query
        schema:
          type: string
        description: Such as `2026-12-25`; today in UTC if left out.
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: Any that `GET /types` lists; `classic` if left out.
        description: Any that `GET /types` lists; `classic` if left out.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: Each has a puzzle of its own; the type's default if left out.
        description: Each has a puzzle of its own; the type's default if left out.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each has a puzzle of its own.
        description: As for `generate`. Each has a puzzle of its own.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in. Each mix has a puzzle of its own.
        description: Further types to mix in. Each mix has a puzzle of its own.
      - name: unique
        in: query
        schema:
          type: boolean
          description: As for `generate`.
        description: As for `generate`.
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each cap has a puzzle of its own.
        description: As for `generate`. Each cap has a puzzle of its own.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get the daily puzzle
      tags:
      - Challenges
      description: "The same for every player on one day. It opens when that begins\
        \ at UTC+14 and closes when it ends at UTC-12, so a client can ask by its\
        \ local date. Before then it is a 404, unless the operator asks; afterwards\
        \ it stays playable, unranked."
    put:
      operationId: setDaily
      parameters:
      - name: date
        in: query
        schema:
          type: string
        description: Such as `2026-12-25`.
        required: true
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: Any that `GET /types` lists; `classic` if left out.
        description: Any that `GET /types` lists; `classic` if left out.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: Each has a puzzle of its own; the type's default if left out.
        description: Each has a puzzle of its own; the type's default if left out.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each has a puzzle of its own.
        description: As for `generate`. Each has a puzzle of its own.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in. Each mix has a puzzle of its own.
        description: Further types to mix in. Each mix has a puzzle of its own.
      - name: unique
        in: query
        schema:
          type: boolean
          description: As for `generate`.
        description: As for `generate`.
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each cap has a puzzle of its own.
        description: As for `generate`. Each cap has a puzzle of its own.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScheduleRequest"
            examples:
              a stored puzzle:
                value:
                  puzzleId: 7c0w3k9q2m5xv8t1b4hn6rdz
        required: true
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/StateConflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Choose a coming daily
      tags:
      - Operator
      description: "A copy of a stored puzzle takes the place of a challenge that\
        \ has not opened. The puzzle must be what the query asks for. It is unlisted,\
        \ and hidden until the challenge closes."
  /puzzles/weekly:
    get:
      operationId: getWeekly
      parameters:
      - name: week
        in: query
        schema:
          type: string
        description: Such as `2026-W52`; this week in UTC if left out.
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: Any that `GET /types` lists; `classic` if left out.
        description: Any that `GET /types` lists; `classic` if left out.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: Each has a puzzle of its own; the type's default if left out.
        description: Each has a puzzle of its own; the type's default if left out.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each has a puzzle of its own.
        description: As for `generate`. Each has a puzzle of its own.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in. Each mix has a puzzle of its own.
        description: Further types to mix in. Each mix has a puzzle of its own.
      - name: unique
        in: query
        schema:
          type: boolean
          description: As for `generate`.
        description: As for `generate`.
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each cap has a puzzle of its own.
        description: As for `generate`. Each cap has a puzzle of its own.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get the weekly puzzle
      tags:
      - Challenges
      description: "The same for every player in one ISO week. It opens when that\
        \ begins at UTC+14 and closes when it ends at UTC-12, so a client can ask\
        \ by its local date. Before then it is a 404, unless the operator asks; afterwards\
        \ it stays playable, unranked."
    put:
      operationId: setWeekly
      parameters:
      - name: week
        in: query
        schema:
          type: string
        description: Such as `2026-W52`.
        required: true
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
          description: Any that `GET /types` lists; `classic` if left out.
        description: Any that `GET /types` lists; `classic` if left out.
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
          description: Each has a puzzle of its own; the type's default if left out.
        description: Each has a puzzle of its own; the type's default if left out.
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each has a puzzle of its own.
        description: As for `generate`. Each has a puzzle of its own.
      - name: mixWith
        in: query
        schema:
          type: array
          items:
            $ref: "#/components/schemas/MixType"
          description: Further types to mix in. Each mix has a puzzle of its own.
        description: Further types to mix in. Each mix has a puzzle of its own.
      - name: unique
        in: query
        schema:
          type: boolean
          description: As for `generate`.
        description: As for `generate`.
      - name: layout
        in: query
        schema:
          $ref: "#/components/schemas/Layout"
          description: Of a Shestoku. The default is `cluster`.
        description: Of a Shestoku. The default is `cluster`.
      - name: poolStyle
        in: query
        schema:
          $ref: "#/components/schemas/PoolStyle"
          description: "Of a Shestoku. `counting` is 1 to `size`, and the default\
            \ wherever it is offered. A game must show a `scattered` pool."
        description: "Of a Shestoku. `counting` is 1 to `size`, and the default wherever\
          \ it is offered. A game must show a `scattered` pool."
      - name: maxGivens
        in: query
        schema:
          type: integer
          format: int32
          description: As for `generate`. Each cap has a puzzle of its own.
        description: As for `generate`. Each cap has a puzzle of its own.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScheduleRequest"
            examples:
              a stored puzzle:
                value:
                  puzzleId: 7c0w3k9q2m5xv8t1b4hn6rdz
        required: true
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/StateConflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Choose a coming weekly
      tags:
      - Operator
      description: "A copy of a stored puzzle takes the place of a challenge that\
        \ has not opened. The puzzle must be what the query asks for. It is unlisted,\
        \ and hidden until the challenge closes."
  /puzzles/{id}/attempts:
    post:
      operationId: startAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attempt"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Start the clock
      tags:
      - Challenges
      description: "A player has one attempt at a stored puzzle, so a repeat returns\
        \ the same start."
  /puzzles/{id}/attempts/me:
    get:
      operationId: getAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attempt"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Get an attempt
      tags:
      - Challenges
      description: "What was last saved, from any device. Its `ETag` goes in the next\
        \ save's `If-Match`."
    put:
      operationId: saveAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: If-Match
        in: header
        schema:
          type: string
        description: "The `ETag` of the attempt as this device last read or saved\
          \ it. If it has changed since, the answer is a 412 and nothing is lost."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProgressRequest"
            examples:
              progress on a 4x4:
                value:
                  board:
                  - 1
                  - 0
                  - 0
                  - 4
                  - 3
                  - 4
                  - 1
                  - 2
                  - 2
                  - 1
                  - 4
                  - 3
                  - 4
                  - 3
                  - 2
                  - 1
                  notes:
                  - []
                  - - 2
                    - 3
                  - - 2
                    - 3
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
      responses:
        "200":
          description: Saved. `ETag` is the new one.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attempt"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/StateConflict"
        "412":
          $ref: "#/components/responses/PreconditionFailed"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: "Save the board, the notes and the app's state"
      tags:
      - Challenges
      description: What is left out stays as it was. Once the attempt is solved this
        is a 409.
    delete:
      operationId: restartAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: If-Match
        in: header
        schema:
          type: string
        description: "The `ETag` of the attempt as this device last read or saved\
          \ it. If it has changed since, the answer is a 412 and nothing is lost."
      responses:
        "204":
          description: Started again. `ETag` is the new one.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "412":
          $ref: "#/components/responses/PreconditionFailed"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Start again
      tags:
      - Challenges
      description: "Clears the board, the notes and the state, and starts the clock\
        \ afresh. A result that was set stays, and the replay is never ranked."
  /puzzles/{id}/attempts/me/pause:
    post:
      operationId: pauseAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attempt"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Pause an attempt
      tags:
      - Challenges
      description: "Stops `activeMillis`, but not the clock that ranks use. One that\
        \ is paused or solved stays as it is."
  /puzzles/{id}/attempts/me/resume:
    post:
      operationId: resumeAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attempt"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Resume a paused attempt
      tags:
      - Challenges
      description: One that is not paused stays as it is.
  /puzzles/{id}/attempts/me/finish:
    post:
      operationId: finishAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FinishRequest"
            examples:
              a 4x4:
                value:
                  board:
                  - 1
                  - 2
                  - 3
                  - 4
                  - 3
                  - 4
                  - 1
                  - 2
                  - 2
                  - 1
                  - 4
                  - 3
                  - 4
                  - 3
                  - 2
                  - 1
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AttemptResult"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - playerToken: []
      summary: Hand in a board
      tags:
      - Challenges
      description: "A wrong board leaves the clock running. Once one has solved the\
        \ puzzle, a repeat returns that first result."
  /puzzles/{id}/leaderboard:
    get:
      operationId: getLeaderboard
      parameters:
      - name: around
        in: query
        schema:
          type: string
          enum:
          - me
          description: "`me` gives the page with the caller in its middle, or the\
            \ first if they have no time."
        description: "`me` gives the page with the caller in its middle, or the first\
          \ if they have no time."
      - name: players
        in: query
        schema:
          type: array
          items:
            type: string
          description: "Only these players' times, with their ranks among all. At\
            \ most 200 ids."
        description: "Only these players' times, with their ranks among all. At most\
          \ 200 ids."
      - name: limit
        in: query
        schema:
          type: integer
          description: A page holds at most 100.
          default: 20
          minimum: 1
        description: A page holds at most 100.
      - name: cursor
        in: query
        schema:
          type: string
          description: The `nextCursor` of the page before.
        description: The `nextCursor` of the page before.
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leaderboard"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - {}
      - playerToken: []
      summary: Get a puzzle's leaderboard
      tags:
      - Challenges
      description: "Fastest first, and a tie goes to the earlier finish. With a token,\
        \ `me` is the caller's own line."
  /puzzles/{id}/stats:
    get:
      operationId: getPuzzleStats
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleStats"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get how all players have done at a puzzle
      tags:
      - Challenges
  /packs:
    get:
      operationId: listPacks
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          description: A page holds at most 100.
          default: 20
          minimum: 1
        description: A page holds at most 100.
      - name: cursor
        in: query
        schema:
          type: string
          description: The `nextCursor` of the page before.
        description: The `nextCursor` of the page before.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PackPage"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: List the packs
      tags:
      - Packs
      description: "Oldest first, each with enough of its puzzles for a menu."
    post:
      operationId: createPack
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PackRequest"
            examples:
              a starter pack:
                value:
                  title: Starter
                  seed: starter-1
                  sections:
                  - title: Warm-up
                    generate:
                      size: 6
                      difficulty: easy
                    count: 5
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PackSummary"
          description: Created. `Location` has its address.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/StateConflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Create a pack
      tags:
      - Packs
      description: "Its sections are those of a book. With a seed, a request that\
        \ was cut off goes on where it stopped."
  /packs/{packId}:
    get:
      operationId: getPack
      parameters:
      - name: packId
        in: path
        required: true
        schema:
          type: string
      - name: includeSolution
        in: query
        schema:
          type: boolean
          default: false
      - name: includeDrawing
        in: query
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Pack"
          description: The pack.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a pack with all its puzzles
      tags:
      - Packs
      description: With the solutions and the drawings it can be played offline. An
        open challenge's solution is left out.
    delete:
      operationId: deletePack
      parameters:
      - name: packId
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Delete a pack
      tags:
      - Packs
      description: "Its puzzles stay, with their attempts."
  /puzzles:
    get:
      operationId: listPuzzles
      parameters:
      - name: type
        in: query
        schema:
          $ref: "#/components/schemas/PuzzleType"
          examples:
          - classic
        example: classic
      - name: difficulty
        in: query
        schema:
          $ref: "#/components/schemas/Difficulty"
      - name: size
        in: query
        schema:
          type: integer
          format: int32
          description: "The side of a sudoku, or the number of hexagons."
        description: "The side of a sudoku, or the number of hexagons."
      - name: limit
        in: query
        schema:
          type: integer
          description: A page holds at most 100.
          default: 20
          minimum: 1
        description: A page holds at most 100.
      - name: cursor
        in: query
        schema:
          type: string
          description: The `nextCursor` of the page before.
        description: The `nextCursor` of the page before.
      - name: minMinutes
        in: query
        schema:
          type: number
          format: double
          description: The puzzle's `minutes` are at least this.
          minimum: 0
        description: The puzzle's `minutes` are at least this.
      - name: maxMinutes
        in: query
        schema:
          type: number
          format: double
          description: The puzzle's `minutes` are at most this.
          minimum: 0
        description: The puzzle's `minutes` are at most this.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzlePage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Browse the library
      tags:
      - Library
      description: "Listed puzzles, newest first, and never a daily or a weekly. Pages\
        \ neither skip nor repeat while puzzles are added."
    post:
      operationId: addPuzzle
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SetterRequest"
            examples:
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
                  title: First warmth
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
          description: "It was there already, and keeps its title and author."
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
          description: Stored. `Location` has its address.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Store a setter's puzzle
      tags:
      - Library
      description: "It is verified and graded first, and refused with a 422 unless\
        \ it is valid."
  /puzzles/{id}:
    get:
      operationId: getPuzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: includeSolution
        in: query
        schema:
          type: boolean
          default: false
      - name: includeDrawing
        in: query
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredPuzzle"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a stored puzzle
      tags:
      - Library
      security:
      - {}
      - playerToken: []
    patch:
      operationId: setListed
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Listing"
            examples:
              unlist it:
                value:
                  listed: false
        required: true
      responses:
        "200":
          description: As it is now.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Listing"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/StateConflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: List or unlist a puzzle
      tags:
      - Library
      description: An unlisted puzzle is still found by its id. A daily or a weekly
        is never listed.
    delete:
      operationId: deletePuzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "409":
          $ref: "#/components/responses/StateConflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Delete a puzzle
      tags:
      - Library
      description: "Its attempts and its leaderboard go with it. A daily or a weekly\
        \ can be deleted before it opens, and once it has closed."
  /puzzles/{id}/drawing:
    get:
      operationId: getDrawing
      parameters:
      - name: theme
        in: query
        schema:
          $ref: "#/components/schemas/Theme"
          default: screen
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Drawing"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a stored puzzle's drawing as data
      tags:
      - Files
      description: "The picture as paths, circles and text, so that an app can draw\
        \ and play any kind of clue, later ones too."
  /puzzles/{id}/image.svg:
    get:
      operationId: getImage
      parameters:
      - name: solution
        in: query
        schema:
          type: boolean
          description: Fills in the solution.
          default: false
        description: Fills in the solution.
      - name: theme
        in: query
        schema:
          $ref: "#/components/schemas/Theme"
          description: "`print` tells every clue apart without colour, and `contrast`\
            \ is for low vision."
          default: screen
        description: "`print` tells every clue apart without colour, and `contrast`\
          \ is for low vision."
      - name: pool
        in: query
        schema:
          type: boolean
          description: Lists a Shestoku's numbers under it. The default is true in
            print only.
        description: Lists a Shestoku's numbers under it. The default is true in print
          only.
      - name: rules
        in: query
        schema:
          type: boolean
          description: States under the board the rules that the drawing does not.
          default: true
        description: States under the board the rules that the drawing does not.
      - name: title
        in: query
        schema:
          type: string
          maxLength: 100
          description: A heading above the board. The default is a setter's title
            and name.
        description: A heading above the board. The default is a setter's title and
          name.
      - name: labels
        in: query
        schema:
          type: boolean
          description: "Writes its name in each hexagon of a Shestoku, as hints call\
            \ them."
          default: false
        description: "Writes its name in each hexagon of a Shestoku, as hints call\
          \ them."
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      responses:
        "200":
          content:
            image/svg+xml:
              schema:
                type: string
          description: The picture.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Draw a stored puzzle
      tags:
      - Files
      security:
      - {}
      - playerToken: []
  /puzzles/drawing:
    post:
      operationId: drawing
      parameters:
      - name: theme
        in: query
        schema:
          $ref: "#/components/schemas/Theme"
          default: screen
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SubjectRequest"
            examples:
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Drawing"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Get a puzzle's drawing as data
      tags:
      - Files
      description: "The picture as paths, circles and text, so that an app can draw\
        \ and play any kind of clue, later ones too."
  /puzzles/render:
    post:
      operationId: render
      parameters:
      - name: theme
        in: query
        schema:
          $ref: "#/components/schemas/Theme"
          description: "`print` tells every clue apart without colour, and `contrast`\
            \ is for low vision."
          default: screen
        description: "`print` tells every clue apart without colour, and `contrast`\
          \ is for low vision."
      - name: pool
        in: query
        schema:
          type: boolean
          description: Lists a Shestoku's numbers under it. The default is true in
            print only.
        description: Lists a Shestoku's numbers under it. The default is true in print
          only.
      - name: rules
        in: query
        schema:
          type: boolean
          description: States under the board the rules that the drawing does not.
          default: true
        description: States under the board the rules that the drawing does not.
      - name: title
        in: query
        schema:
          type: string
          maxLength: 100
          description: A heading above the board. The default is a setter's title
            and name.
        description: A heading above the board. The default is a setter's title and
          name.
      - name: labels
        in: query
        schema:
          type: boolean
          description: "Writes its name in each hexagon of a Shestoku, as hints call\
            \ them."
          default: false
        description: "Writes its name in each hexagon of a Shestoku, as hints call\
          \ them."
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RenderRequest"
            examples:
              a board with a conflict:
                value:
                  puzzle:
                    type: anti-knight
                    size: 4
                    givens:
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 2
                  board:
                  - 0
                  - 2
                  - 0
                  - 0
                  - 0
                  - 0
                  - 1
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
        required: true
      responses:
        "200":
          content:
            image/svg+xml:
              schema:
                type: string
          description: The picture.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Draw a puzzle or a board
      tags:
      - Files
      description: The cells that `conflicts` would blame are marked.
  /puzzles/{id}/export:
    get:
      operationId: exportPuzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: format
        in: query
        schema:
          $ref: "#/components/schemas/ExportFormat"
          examples:
          - sudokupad
          description: "`line` and `sdk` hold a classic. `fpuzzles` is JSON, and `sudokupad`\
            \ is a link that plays it."
        required: true
        description: "`line` and `sdk` hold a classic. `fpuzzles` is JSON, and `sudokupad`\
          \ is a link that plays it."
        example: sudokupad
      - name: includeSolution
        in: query
        schema:
          type: boolean
          description: Lets SudokuPad check a player's answer. For `fpuzzles` and
            `sudokupad`.
          default: false
        description: Lets SudokuPad check a player's answer. For `fpuzzles` and `sudokupad`.
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
          description: The file or the link.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Write a puzzle for another program
      tags:
      - Files
      description: A 422 when the format cannot hold the puzzle.
      security:
      - {}
      - playerToken: []
  /puzzles/export:
    post:
      operationId: exportDraft
      parameters:
      - name: format
        in: query
        schema:
          $ref: "#/components/schemas/ExportFormat"
          examples:
          - sudokupad
          description: "`line` and `sdk` hold a classic. `fpuzzles` is JSON, and `sudokupad`\
            \ is a link that plays it."
        required: true
        description: "`line` and `sdk` hold a classic. `fpuzzles` is JSON, and `sudokupad`\
          \ is a link that plays it."
        example: sudokupad
      - name: includeSolution
        in: query
        schema:
          type: boolean
          description: Lets SudokuPad check a player's answer. For `fpuzzles` and
            `sudokupad`.
          default: false
        description: Lets SudokuPad check a player's answer. For `fpuzzles` and `sudokupad`.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExportRequest"
            examples:
              a thermo:
                value:
                  puzzle:
                    type: thermo
                    size: 4
                    givens:
                    - 0
                    - 0
                    - 0
                    - 4
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                    - 0
                    - 1
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R1C2
                      - R2C2
                      - R2C1
        required: true
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
          description: The file or the link.
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Write a draft for another program
      tags:
      - Files
      description: Nothing is stored. A 422 when the format cannot hold the draft.
  /puzzles/import:
    post:
      operationId: importPuzzles
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              a collection:
                value: |
                  # Two puzzles, a line each
                  ..4.7...2.9.3..6..8....2.1..6..9...3.........2...4..8..1.5....7..7..8.2.5...1.9.. first
                  1..4.3....2.4..1
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResponse"
          description: Every puzzle of the file.
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Read a file or a link
      tags:
      - Files
      description: "The body is the file, the link or a link's payload, under any\
        \ Content-Type but multipart. The format is detected: grids as people type\
        \ them, .sdm, .sdk, .ss, CSV, OpenSudoku, ipuz, the JSON of this and other\
        \ services, and the links and strings of f-puzzles, SudokuMaker, SudokuWiki,\
        \ Sudoku Exchange, puzz.link, Interactive Sudoku Solver, Solo and HoDoKu.\
        \ A rule that cannot be kept is a 422 that names it. Links are decoded, never\
        \ fetched."
  /sheets:
    post:
      operationId: printSheet
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SheetRequest"
            examples:
              one puzzle:
                value:
                  puzzleIds:
                  - ID
                  title: Friday
        required: true
      responses:
        "200":
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: The page.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Print one page
      tags:
      - Files
      description: "A PDF for a newspaper or a class: up to six puzzles with their\
        \ rules, and earlier solutions in small."
  /books:
    post:
      operationId: printBook
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BookRequest"
            examples:
              a booklet:
                value:
                  title: Winter Killers
                  page: 6x9in
                  perPage: 2
                  seed: vol-1
                  sections:
                  - title: Warm-up
                    generate:
                      type: killer
                      difficulty: easy
                    count: 4
        required: true
      responses:
        "200":
          content:
            application/pdf:
              schema:
                type: string
                format: binary
          description: The book.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Print a book
      tags:
      - Files
      description: "A PDF that is ready for a press: a title page, each section's\
        \ rules and puzzles, and the solutions. It comes whole, or as an error. One\
        \ that takes too long is a 503, and the same request with its seed goes on\
        \ from there."
  /puzzles/batch/generate:
    post:
      operationId: generateBatch
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BatchRequest"
            examples:
              a chapter:
                value:
                  difficulty: easy
                  seed: my-book
                  count: 3
                  includeSolution: true
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/GeneratedLine"
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/GeneratedLine"
          description: A line for each puzzle.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Generate many puzzles
      tags:
      - Batches
      description: "Item i is what generate gives for the seed `<seed>/<i>`, so a\
        \ batch can be resumed with `offset`. Lines stream in order as NDJSON, or\
        \ as one array with `Accept: application/json`. An item that fails has a `problem`,\
        \ and the rest go on."
      parameters:
      - name: Accept
        in: header
        required: true
        description: "For generated clients, which read one array. Any other caller\
          \ may leave it out, and gets NDJSON."
        schema:
          type: string
          enum:
          - application/json
          default: application/json
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /puzzles/batch/solve:
    post:
      operationId: solveBatch
      parameters:
      - name: offset
        in: query
        schema:
          type: integer
          description: The index of the first item.
          default: 0
          minimum: 0
        description: The index of the first item.
      - name: Accept
        in: header
        required: true
        description: "For generated clients, which read one array. Any other caller\
          \ may leave it out, and gets NDJSON."
        schema:
          type: string
          enum:
          - application/json
          default: application/json
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            examples:
              two puzzles:
                value: |
                  .........3.6....249...453.7.9.8......1.936.5......1.7.4.571...382....9.6.........
                  {"type": "thermo", "size": 4, "givens": [0,0,0,4, 0,0,0,0, 0,1,0,0, 0,0,0,1], "constraints": [{"kind": "thermo", "cells": ["R1C1", "R1C2", "R2C2", "R2C1"]}]}
      responses:
        "200":
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/SolvedLine"
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/SolvedLine"
          description: A line for each puzzle.
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Solve many puzzles
      tags:
      - Batches
      description: "The body has a puzzle a line: a grid, a link or a document. Blank\
        \ lines, those that start with `#` and the header of a table are skipped.\
        \ Lines stream in order as NDJSON, or as one array with `Accept: application/json`.\
        \ An item that fails has a `problem`, and the rest go on."
  /puzzles/analyze:
    post:
      operationId: analyze
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SubjectRequest"
            examples:
              a first cage:
                value:
                  puzzle:
                    type: killer
                    constraints:
                    - kind: cage
                      cells:
                      - R1C1
                      - R1C2
                      sum: 17
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnalysisResponse"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Say what a draft needs
      tags:
      - Setting
      description: "With no solution, the parts that clash. With several, their count,\
        \ what each cell can be, and what to add. With one, its grade and the parts\
        \ that are spare."
      security:
      - {}
      - playerToken: []
      parameters:
      - name: lang
        in: query
        description: "The language of what a player reads: `en`, `de`, `es`, `ja`,\
          \ or one that the operator added. It comes before `Accept-Language`. Any\
          \ other gets English."
        schema:
          type: string
  /puzzles/complete:
    post:
      operationId: complete
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CompleteRequest"
            examples:
              a thermometer with no givens:
                value:
                  puzzle:
                    type: thermo
                    constraints:
                    - kind: thermo
                      cells:
                      - R1C1
                      - R2C2
                      - R3C3
                      - R4C4
                  difficulty: hard
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FinishedPuzzle"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      summary: Finish a draft
      tags:
      - Setting
      description: "Keeps its clues and givens, and adds the givens that make it unique\
        \ at a difficulty. Nothing is stored."
  /calibration:
    get:
      operationId: getCalibration
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calibration"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Compare players' times with the predicted ones
      tags:
      - Operator
      description: "Solves that used help, were started again or were too fast are\
        \ left out."
  /players/{playerId}:
    patch:
      operationId: moderatePlayer
      parameters:
      - name: playerId
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ModerationRequest"
            examples:
              rename and hide:
                value:
                  name: Player
                  hidden: true
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModeratedPlayer"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Rename or hide a player
      tags:
      - Operator
      description: "A hidden player's times leave every leaderboard until they are\
        \ shown again, and new ones are not ranked."
    delete:
      operationId: erasePlayer
      parameters:
      - name: playerId
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: Erased.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Erase a player
      tags:
      - Operator
      description: All that is stored of them goes.
  /puzzles/{id}/leaderboard/{playerId}:
    delete:
      operationId: removeTime
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        description: The `id` of a stored puzzle.
        example: 7c0w3k9q2m5xv8t1b4hn6rdz
      - name: playerId
        in: path
        required: true
        schema:
          type: string
      responses:
        "204":
          description: Removed.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/OtherProblem"
      security:
      - operatorKey: []
      summary: Take a time off a leaderboard
      tags:
      - Challenges
      description: "The attempt stays finished and becomes unranked, and those behind\
        \ it move up."
