package telegram

// LagNotice lets a test know the notice without knowing its words.
var LagNotice = lagNotice
