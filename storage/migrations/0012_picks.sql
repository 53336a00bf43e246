ALTER TABLE focus ADD COLUMN picked TEXT NOT NULL DEFAULT ''; -- the square that is waiting for its letter

-- When a wish for a rematch lapses. An older release would take a deadline for a turn's, and end the match again.
ALTER TABLE matches ADD COLUMN offer_ends INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_by_offer ON matches (offer_ends) WHERE offer_ends > 0;
