// Check lists what is missing, unused or wrong in the language files. Run it in
// the project's root:
//
//	go run ./adapters/internal/locale/check [TAG...]
//
// With -english it lists the phrases instead, each after the name that the code gives it.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"

	"lolbot/adapters/internal/locale"
)

func main() {
	listEnglish := flag.Bool("english", false, "list the phrases to translate")
	flag.Parse()
	english, err := readEnglish("adapters")
	if err != nil {
		fmt.Fprintln(os.Stderr, "run this in the project's root:", err)
		os.Exit(2)
	}
	if *listEnglish {
		for _, s := range english {
			fmt.Printf("%s.%s\t%q\n", s.pkg, s.name, s.phrase)
		}
		return
	}
	found := check(english, flag.Args())
	for _, problem := range found {
		fmt.Println(problem)
	}
	if found != nil {
		os.Exit(1)
	}
}

// check returns the problems of the languages with some tags, or of all.
func check(english []source, tags []string) (found []string) {
	languages := locale.All
	if len(tags) > 0 {
		languages = nil
	}
	for _, tag := range tags {
		if languages = append(languages, locale.Find(tag)); slices.Contains(languages, nil) {
			return []string{"there is no language " + tag}
		}
	}
	counted, _ := locale.English.Read() // its faults are reported in its turn
	for _, l := range languages {
		if entries, err := l.Read(); err != nil {
			found = append(found, fmt.Sprintf("%s.yaml: %v", l.Tag, err))
		} else {
			found = append(found, problems(l, entries, counted, english)...)
		}
	}
	return found
}
