package picture

// PNG draws the picture.
func (Board) PNG() []byte { return nil }

// PNG draws the picture.
func (Rows) PNG() []byte { return nil }

// PNG draws the picture.
func (Grids) PNG() []byte { return nil }

// PNG draws the picture.
func (Guesses) PNG() []byte { return nil }

// PNG draws the picture.
func (Graph) PNG() []byte { return nil }
