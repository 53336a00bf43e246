package moderation

import "lolbot/adapters/internal/text"

const (
	aboutModerate text.Phrase = "Ban someone from games here, or let them back (administrators)"
	aboutPlayer   text.Phrase = "Whom to ban, or let back"

	labelBans  text.Phrase = "Bans"
	labelBan   text.Phrase = "Ban"
	labelUnban text.Phrase = "Lift the ban"
	labelKeep  text.Phrase = "Cancel"

	sayBan         text.Phrase = "Ban {1} from games here? That calls off their running games, and takes them out of tournaments and leaderboards. Nothing is erased."
	sayOwnOpponent text.Phrase = "You are playing them, so you would resign that game."
	sayUnban       text.Phrase = "{1} is banned from games here."
	sayBanned      text.Phrase = "Done. They are banned from games here."
	sayUnbanned    text.Phrase = "Done. They may play here again."

	sayWhom         text.Phrase = "To ban someone from games here, or let them back, send `/moderate` and name them."
	sayOrReply      text.Phrase = "You can also send it in reply to a message of theirs."
	sayUnknown      text.Phrase = "I do not know who {1} is. Send `/moderate` in reply to a message of theirs."
	sayNotYourself  text.Phrase = "You cannot ban yourself or a bot."
	sayNotAdmin     text.Phrase = "Only an administrator can ban someone or let them back."
	sayNeedsMembers text.Phrase = "Bans belong to a server or group. Send `/moderate` there."
)
