ALTER TABLE subscriptions ADD COLUMN owner TEXT NOT NULL DEFAULT '';    -- who asked for a community's post
ALTER TABLE subscriptions ADD COLUMN untold INTEGER NOT NULL DEFAULT 0; -- it has had to end, and nobody knows yet

CREATE INDEX subscriptions_by_owner ON subscriptions (owner) WHERE owner <> '';
