package loadgen

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// lease is what one review is about. The texts in reviews.tmpl read its fields.
type lease struct {
	ID, Tenant, Street, Trade, Manager        string
	Rent, Quarter, Deposit, Area, RentPerArea int
	// NotedRent is the Rent, unless the editor has got it wrong.
	NotedRent                   int
	Notice, Repairs, Confidence int
	Expiry                      time.Time
	Payments                    [4]int
	DueMonths                   [4]string
	Months                      [12]month
	Last                        month
	Notes                       [5]note
}

type month struct {
	Name                                     string
	Visitors, Turnover, Power, Repairs, Days int
}

type note struct {
	Text       string
	Key, Score int
}

var (
	families = []string{"Aldous", "Brandt", "Castell", "Dunmore", "Eriksen", "Farrow", "Galante", "Hallam", "Imrie", "Jansky", "Kovar", "Lindqvist"}
	trades   = []string{"bakery", "bookshop", "pharmacy", "bicycle shop", "florist", "print shop", "grocery"}
	remarks  = []string{
		"The roof over the storeroom leaked after a storm in October.",
		"A neighbour complained twice about early deliveries.",
		"The owner is said to be looking at a second site across town.",
		"Road works will narrow the pavement for much of the spring.",
		"The shop front was repainted at the tenant's own expense.",
		"A competitor may open further down the street.",
		"The heating was serviced and passed its inspection.",
		"The local paper praised the shop in its weekend guide.",
	}
)

func newLease(rng *rand.Rand) lease {
	one := func(of []string) string { return of[rng.IntN(len(of))] }
	l := lease{
		ID: fmt.Sprintf("LSE-%05d", rng.IntN(1e5)), Tenant: one(families) + " Trading", Trade: one(trades), Manager: "Robin " + one(families),
		Street: fmt.Sprintf("%d %s Road", 1+rng.IntN(90), one(families)), Rent: 400 * (50 + rng.IntN(200)), Area: 60 + rng.IntN(300),
		Notice: 30 * (1 + rng.IntN(4)), Confidence: 60 + 5*rng.IntN(5), Expiry: time.Date(2027, 3, 1+rng.IntN(270), 0, 0, 0, 0, time.UTC),
		Deposit: 50 * (100 + rng.IntN(90)), DueMonths: [4]string{"01", "04", "07", "10"},
	}
	l.Quarter, l.RentPerArea, l.NotedRent = l.Rent/4, l.Rent/l.Area, l.Rent
	if rng.IntN(faultEvery) == 0 {
		l.NotedRent += 9000
	}
	for i := range l.Payments {
		l.Payments[i] = 1e5 + rng.IntN(9e5)
	}
	for i := range l.Months {
		l.Last = month{fmt.Sprintf("2026-%02d", i+1), 2000 + rng.IntN(3000), 20000 + rng.IntN(30000), 700 + rng.IntN(900), rng.IntN(3), 22 + rng.IntN(5)}
		l.Months[i], l.Repairs = l.Last, l.Repairs+l.Last.Repairs
	}
	for i, at := range rng.Perm(len(remarks))[:len(l.Notes)] {
		l.Notes[i] = note{remarks[at], int(rng.Int32()), 500 + rng.IntN(500)}
	}
	return l
}
