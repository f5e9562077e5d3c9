// Baseline is the least that a bot with durable state can do: for each command
// it makes one synced insert and sends one fixed embed. The benchmark measures
// psibot against it.
package main

import (
	"database/sql"
	"errors"
	"log"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/bwmarrin/discordgo"
	"modernc.org/sqlite"
)

func main() {
	if err := start(); err != nil {
		log.Fatal(err)
	}
	select {} // The benchmark kills it.
}

func start() error {
	fake, err := url.Parse(os.Getenv("PSIBOT_API_URL"))
	if err != nil || fake.Host == "" {
		return errors.New("PSIBOT_API_URL must name a fake Discord")
	}
	insert, err := prepareInsert()
	if err != nil {
		return err
	}
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	session.Client.Transport = redirect{fake, &http.Transport{MaxIdleConnsPerHost: 64}}
	session.Identify.Intents, session.StateEnabled = discordgo.IntentGuilds, false
	session.AddHandler(func(s *discordgo.Session, in *discordgo.InteractionCreate) {
		if err := answer(s, insert, in.Interaction); err != nil {
			log.Fatal(err)
		}
	})
	if err := session.Open(); err != nil {
		return err
	}
	_, err = session.ApplicationCommandBulkOverwrite(session.State.User.ID, "",
		[]*discordgo.ApplicationCommand{command("blast", "target"), command("time", "pass")})
	return err
}

func prepareInsert() (*sql.Stmt, error) {
	_, _ = sqlite.Fdatasync(true) // as psibot does, where the system has it
	db, err := sql.Open("sqlite", "file:baseline.db?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("CREATE TABLE log (id TEXT, server TEXT)"); err != nil {
		return nil, err
	}
	return db.Prepare("INSERT INTO log VALUES (?, ?)")
}

func command(name, option string) *discordgo.ApplicationCommand {
	return &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: name, Description: name,
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: option, Description: option}},
	}
}

func answer(s *discordgo.Session, insert *sql.Stmt, in *discordgo.Interaction) error {
	if _, err := insert.Exec(in.ID, in.GuildID); err != nil {
		return err
	}
	return s.InteractionRespond(in, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Embeds: []*discordgo.MessageEmbed{{Title: "Guard 1 is slowed", Description: "`4 4 4` = **12**"}}},
	})
}

// redirect sends every REST call to the fake, in the version that it speaks.
type redirect struct {
	fake *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = r.fake.Scheme, r.fake.Host, r.fake.Host
	request.URL.Path = strings.Replace(request.URL.Path, "/api/v9/", "/api/v10/", 1)
	return r.next.RoundTrip(request)
}
