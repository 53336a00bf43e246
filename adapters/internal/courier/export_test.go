package courier

func (c *Courier) Topics() []Topic { return c.topics }
