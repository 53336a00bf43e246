# English is in the code. This file lists the phrases that change with their first
# number: every language gives these in each of its plural forms.
"{1} days":
  one: "{1} day"
  other: "{1} days"
"{1} hours":
  one: "{1} hour"
  other: "{1} hours"
"{1} minutes":
  one: "{1} minute"
  other: "{1} minutes"
"{1} seconds":
  one: "{1} second"
  other: "{1} seconds"
"{1} squares":
  one: "{1} square"
  other: "{1} squares"
"{1} colours":
  one: "{1} colour"
  other: "{1} colours"
"{1} pegs":
  one: "{1} peg"
  other: "{1} pegs"
"{1} guesses":
  one: "{1} guess"
  other: "{1} guesses"
"One row of {1} squares; x is empty.":
  one: "One row of {1} square; x is empty."
  other: "One row of {1} squares; x is empty."
"{1} squares, all empty.":
  one: "{1} square, empty."
  other: "{1} squares, all empty."
"Find the secret code: pick {1} colours, then Guess. Colours may repeat.":
  one: "Find the secret code: pick {1} colour, then Guess."
  other: "Find the secret code: pick {1} colours, then Guess. Colours may repeat."
"{1}, pick a secret code of {2} colours. They may repeat. Only you see them.":
  one: "{1}, pick a secret code of {2} colour. Only you see it."
  other: "{1}, pick a secret code of {2} colours. They may repeat. Only you see them."
"A code needs exactly {1} colours. Nothing was lost, so try again.":
  one: "A code needs exactly {1} colour. Nothing was lost, so try again."
  other: "A code needs exactly {1} colours. Nothing was lost, so try again."
"{1} codes fit the clues.":
  one: "{1} code fits the clues."
  other: "{1} codes fit the clues."
"⏳ This chat is busy. The board follows in about {1} seconds.":
  one: "⏳ This chat is busy. The board follows in about {1} second."
  other: "⏳ This chat is busy. The board follows in about {1} seconds."
