#!/usr/bin/env bash
# Writes, into a new folder, one of each thing that this checkout stores, and what it reads back from them.
# Run it once for each release. The folders that are here already are never written again.
# It needs Git, and Debian's pg_virtualenv for a server that is thrown away.
set -euo pipefail

root=$(cd "$(dirname "$0")/../../../.." && pwd)
mkdir "${1:?name the new folder}"
out=$(cd "$1" && pwd)
history=$root/examples/history
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

stored() { "$root/fixdetect" "$1" --store "$out/store.db" --job unit "${@:2}"; }
commit() { printf '%07d' "$1" | sha1sum | cut -c1-40; }
issue() { stored status | awk -v title="$1" 'index($0, title) && /^[A-Z]/ && !found++ { print $2 }'; }

mkdir first
for build in {1..60}; do
  cp -r "$history/$build" first/
done
echo '* @acme/shop' > CODEOWNERS
printf 'test,path\nshop.ShippingTest,src/test/java/shop/ShippingTest.java\n' > tests.csv
stored import first --codeowners CODEOWNERS --test-files tests.csv
for build in {61..78}; do
  echo "src/main/java/shop/Größe$build.java" > changed
  stored record --build "$build" --commit "$(commit "$build")" --parents "$(commit $((build - 1)))" --branch main \
    --url "https://ci.example/$build" --changed-files changed "$history/$build"
done
stored record --build 79 --variant linux --shard 1 --shards 2 --selected "$history/79"
stored record --build 79 --variant windows --shards 2 --aborted "$history/1"
stored record --build PR-7-1 --branch PR-7 "$history/10"
cp -r "$history/3" rerun
stored record --build PR-8-1 --branch PR-8 --fail-on new rerun -- cp -r "$history/80/." rerun

cat > retried.xml <<'XML'
<testsuite name="shop.MailTest">
  <testcase classname="shop.MailTest" name="sends" time="1.5"><flakyFailure type="java.io.IOException" message="busy"><stackTrace>java.io.IOException: busy
    at shop.Mail.send(Mail.java:9)</stackTrace></flakyFailure></testcase>
  <testcase classname="shop.MailTest" name="grüßt"><error type="java.io.IOException" message="busy">java.io.IOException: busy
    at shop.Mail.send(Mail.java:9)</error></testcase>
  <testcase classname="shop.MailTest" name="signs"><error type="java.lang.IllegalStateException" message="no key"/></testcase>
  <testcase classname="shop.MailTest" name="seals"><error type="java.lang.SecurityException" message="no wax"/></testcase>
</testsuite>
XML
cat > cause.json <<'JSON'
{"verdict": "VICTIM", "victim": "shop.MailTest#signs", "pollutedBy": ["shop.KeyTest#revokes"], "paths": ["shop.Keys.current"],
 "cleaner": "shop.KeyTest#renews", "command": "fixdetect polluters run",
 "failure": {"type": "java.lang.IllegalStateException", "message": "no key", "trace": ""}}
JSON
stored record --build 80 --polluters cause.json "$history/80" retried.xml

pool=$(issue Pool.acquire)
orders=$(issue ordersGetDistinctNumbers)
stored claim "$orders" --build 78
stored experiment "$orders" "$(commit 61)" --with 5/20 --without 0/20
stored assign "$orders" 'Équipe <paiement>'
stored note "$orders" 'The clock is "too coarse".'
stored link "$orders" https://example.com/tickets/7
stored mute "$orders" --until 2999-01-01 --by 'Zoë' --reason 'Waits for a clock'
stored split "$(issue IOException)" 'shop.MailTest#sends'
stored merge "$(issue SecurityException)" "$(issue IllegalStateException)"
stored rename 'shop.CheckoutTest#addsUpPrices' 'shop.CheckoutTest#sumsPrices'
stored note "$pool" 'Taken back.'
stored undo 11
git init -q shop
for build in 2 80; do
  echo "$build" > shop/Build.java
  git -C shop add Build.java
  git -C shop -c user.name=Zoe -c user.email=z@example.com commit -qm "Run as build $build did"
done
stored verify "$pool" --dir shop --reports out -- \
  sh -c "mkdir -p out && sed \"\\\$a <!-- \$FIXDETECT_RUN -->\" '$history'/\$(cat Build.java)/*Checkout*.xml > out/TEST.xml"
stored config --confidence 0.9 --main-branch main --measure ochiai --keep-builds 70 --keep-durations 30

"$root/fixdetect" record --store "$out/store.db" --job e2e --build 1 --shard a --shards 2 "$history/3"

"$root/fixdetect" select train --store "$out/store.db" --job unit --model "$out/selection.model" --budget 0.5
echo src/main/java/shop/Cart.java > changed
stored status --format json > "$out/status.json"
stored log --format json > "$out/log.json"
stored config --format json > "$out/config.json"
stored export "$out/history.csv" --changes "$out/changes.csv"
"$root/fixdetect" select tests --store "$out/store.db" --job unit --model "$out/selection.model" \
  --changed-files changed --format json > "$out/selection.json"

cat > Rest.java <<'JAVA'
import io.fixdetect.*;
import io.fixdetect.changepoint.online.*;
import io.fixdetect.model.*;
import java.io.*;
import java.nio.file.*;

class Rest {
    public static void main(String[] file) throws IOException {
        FixDetector.stored(Path.of(file[1])).job(new JobName("", "unit")).markDelivered("bot", 1);

        Family noise = Family.gaussian(1);
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(file[0]))) {
            for (Monitor monitor : new Monitor[] {Monitor.cusum(noise), Monitor.focus(noise), Monitor.bayesian(noise)}) {
                for (int i = 0; i < 100; i++) {
                    monitor.add(i % 2 - 0.5);
                }
                monitor.writeTo(out);
            }
        }
    }
}
JAVA
java -cp "$root/fixdetect-cli/target/fixdetect.jar" Rest.java "$out/monitors.bin" "$out/store.db"

# shellcheck disable=SC2016 # The server's variables are set for the inner shell.
pg_virtualenv sh -ec '
  "$1/fixdetect" import --store "jdbc:postgresql://$PGHOST:$PGPORT/$PGDATABASE?user=$PGUSER" "$2/store.db"
  pg_dump --inserts --no-owner --no-privileges | grep -v "^[\\]" | gzip -n > "$2/postgres.sql.gz"' - "$root" "$out"

awk '/^### / { if (line) print line; line = substr($0, 5) }
     /options of a store/ { line = line " --store --job --repository" }
     line && /^\| `--/ { gsub(/`/, "", $2); line = line " " $2 }
     END { print line }' "$root/docs/reference/commands.md" > "$out/commands.txt"
