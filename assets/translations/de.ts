<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>One subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies outstanding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The erasure is unfinished: the records are out of use, but their bytes may still be in the workspace&apos;s journal or backups. Close other programs that have the workspace or a backup open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record matches. Check the tenant, and that the id is spelt exactly as the records have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce erases only its own copy. A copy elsewhere is outstanding until it is shown to be gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is on a PostgreSQL server. Erasure blanks its live rows, but cannot reach the dead rows in its data files, its write-ahead log or its backups. They are outstanding until its administrator confirms them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the subject&apos;s id or an erased text is left standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashes in the history, so that it can still be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links as tombstones, so that no record&apos;s standing improves, and each record&apos;s source, namespace and dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyed tombstones, which stop the erased records from returning by import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject {subject}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subject without records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included because they derive from the others: {record}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased too: {decision}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losing their input, so that they cannot be re-performed: {decision}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless the whole tenant is under a hold, its policies, documents and worksheets are erased as well, and it is retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept under legal hold, and restricted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id}: {basis} (review on {day})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the server keeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups that will be deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies elsewhere, which their owners must erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {more:,} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: it is {kind}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: the folder {parent} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a web server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>revocation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expired on {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not valid before {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not meant for signing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>belongs to a certificate authority and is not meant for signing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is meant for {min}, not for signing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an unsuitable key: PDF readers need RSA of 2048 bits or more, or ECDSA P-256 to P-521</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name that signatures should show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name contains a character that cannot be printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is too long for a certificate, which holds {name_bytes} plain letters. An accented letter counts as two, and a Chinese character as three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a passphrase. It is all that protects the key file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key and the certificate need two different files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} already exists and is left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passphrase contains a character that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It holds a certificate, which can verify but not sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a key file (.p12 or .pfx), or is damaged.{hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passphrase for {path} is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} uses an algorithm that is not supported. Export it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds no private key. Export it again, with the key included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds a key but no certificate for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate in {path} {obstacle}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a certificate (.pem, .crt or .cer), or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {path}: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not {kind}: it is far too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, and find out how another tenant&apos;s record reached it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, or write it anew from the version that applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, or have what it cites approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, if it was deleted: the store&apos;s last export no longer held it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance of {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out}: the name must end in .svg, or in .json for PROV-JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records to retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing {standing} records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possibly injected. {suspects}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out who said it, and delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it from the store&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population is all that the workspace held for the tenant and the period when it was frozen. Decisions count by their time, and records by their creation, or by their first import if that is not stated. Its hash is the SHA-256 of one line per item: the number, time and seal of the sheet “Population”, with commas between them and a line feed after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planned size is the smallest at which the expected deviations, rounded up, keep the upper limit within the tolerable rate. The limit is the one-sided binomial (Clopper-Pearson) limit, rounded up, with no correction for a small population. Where the whole population was tested, the rate itself is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce tested each sampled item as the workspace stood at the freeze: a decision against what applied when it was made, and a record by its standing at the end of the period. The marks are the auditor&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying the pack computes again the population&apos;s hash, every draw, the planned size, each sampled item&apos;s tests and the limit, and checks that the steps are numbered without a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That the source system&apos;s total or list is true or complete. Of a list, only the differences were kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who chose the seed. The auditor should find their own seed in the log, after the freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That a mark is right, or that any item outside the sample is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That no later step, later item or other audit of the period was left out, or that an item shown as erased was erased. Only a check against the workspace shows that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit of a period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit evidence pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test of one period&apos;s decisions or memory records by sample: what the population was, how the sample was drawn, what was found, and how high the deviation rate of the whole population can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no audits yet. Start one under Decisions, Samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that passed with no finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the decisions or memory records of the tenant in the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One check of a proposed action, made by Inforce&apos;s gate or logged by another system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something an AI agent remembers. It may repeat a policy, but is no authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auditor&apos;s text, which alone decides the items that are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sampled item that fails what it is tested for, or cannot be tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerable rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest share of deviations that the auditor could accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of deviations that the population does not exceed, at the stated confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second person reviewed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of every change in the workspace, to which entries can only be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deviation rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title}. Tested for: {attribute}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit against the tolerable rate, the plan, and who signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reconciliation with the source, and every draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each item with its tests and its mark, deviations first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who did what, and when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id}, {states}, with all its {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}, each with its id and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}, each with what is needed to test it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the id and the time of the {kind} outside the last sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record text, subject ids and the input of decisions. Without its input a decision&apos;s outcome cannot be tested again, so the auditor may have seen a finding that is not shown here. The auditor&apos;s notes are included as they were written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text or input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant&apos;s history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history shared by all tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify each pack against the workspace, or a snapshot of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger of a pack that is altered or unreadable is not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell. {title}: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not one history. {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell. {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are two copies of one pack, so they show nothing about what came later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One history: pack {pack_id} continues all that pack {pack_id2} signed, unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> But nothing confirms who signed {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack {pack_id} of tenant {tenant} is as “{name}” signed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packs were made from two different workspaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packs are of two tenants, {tenant} and {tenant2}, each with its own history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packs sign different entries in the {whose}: it was rewritten, or a copy has forked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {whose} was cut short: the later pack {pack_id} signs {entries}, and the earlier one {size}. An older copy was used, or one pack&apos;s date is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {small} of its {entries} are exactly those that the other pack signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both packs sign the same {entries}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack carries no proof for another tenant&apos;s packs. {ask_the_workspace}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack {pack_id} carries no proof for pack {pack_id2}. It would, unless it was made from a copy that never issued that pack, at the same moment, or more than {most_earlier} packs later. {ask_the_workspace}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” (fingerprint {fingerprint})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not given {who} as trusted, so nothing confirms who sent you this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has already signed this pack as {meaning}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack has no box for a signature as {meaning}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack expects the signature {in_words} first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has signed pack {pack_id} as {meaning}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} It still waits for the signature {missing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be countersigned. {obstacle}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} is the pack itself, which is left as it is. Choose another name for the signed copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be countersigned: that would void its earlier signatures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has already signed this pack. Each signature must be someone else&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack expects the signature {in_words}. This key is that of “{name}” (fingerprint {fingerprint}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack expects this key to sign as {meaning}, and it can sign only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept under hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased rows still found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every revision of each record, and of all that derives from it, was erased in the tables, the search index, the journal and the backups made by upgrades. The erased rows were looked for again when this certificate was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every revision of each record, and of all that derives from it, was erased in the tables and the search index. The erased rows were looked for again when this certificate was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that was erased, whom it was about, and the reason that was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence that owners gave for their copies, since it may name the person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts and places, from this file alone. Its data proves only that the ledger records the erasure as finished. A check against the workspace confirms the rest, and that the erased rows are still empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That an outside copy is gone. A confirmation is its owner&apos;s word, and a place that nobody entered is not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was erased from an Inforce workspace, what was kept and on what basis, and which copies elsewhere are outstanding. It does not say whom the erasure was about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no finished erasure. Erasures are made on the Privacy page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger does not record erasure {id} as finished at the stated time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure {id} is stated to have left rows behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outstanding: {place_in_words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept under legal hold, and restricted from use: {record}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure {id}: {targets}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased from the Inforce workspace: {record}. Kept under legal hold: {kept:,}. Outside copies outstanding: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept under legal hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outstanding elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was erased, what was kept, the copies elsewhere, and what remains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outstanding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time}, by {erased_by}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions that lost their input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts include derived records. {decisions}: {decisions2:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was kept, and on what basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kept records were restricted from use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record was kept under a legal hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies outside Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that the data-flow map showed. A confirmation is the owner&apos;s word, which Inforce has not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data-flow map showed none. It knows only what was entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What remains in the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathering evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title} {pack_id}, tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose exactly one thing for a pack of the kind “{label}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack of the kind “{label}” never holds the text of records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A memory record relies on it if the record cites it, or derives from one that does. A mere mention is no reliance, and neither is a suggested link that nobody confirmed. Its standing follows from all that it and its ancestors cite, each judged for its own scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision relied on it if the decision names it, directly or through a bundle revision, or cited such a record. It is tested by asking the register what applied when it was made. A test that could not be made is never counted as a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet relies on it if any revision states it or has it in its answer, or is bound to such a decision. An earlier pack does if it holds such an answer or decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact of a policy version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that relied on one version of a policy, or on one exception: an AI agent&apos;s memory records, the decisions that were made, and the worksheets and packs that report on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register has no versions for this tenant yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timelines, graphs and charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that are current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions without findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {day} its status is: {label}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not to be relied on ({standing_label}): {record}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What relied on {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{relied} relied on {name}. {status}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that the workspace holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its wording, approval and term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What relied on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relying on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value:,} of the tenant&apos;s {records_in_workspace:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; the newest {most_decisions} with proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{worksheet:,} of the tenant&apos;s {worksheets_in_workspace:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contents of the worksheets and packs that are named. Only the workspace can confirm them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source documents, and the raw form of every record and decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids that a decision cites but that name no record of this tenant, and any input that holds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input of each decision. Without it, a decision&apos;s outcome is not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That nothing else relied on it. A decision that names neither a version nor a record is not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a kind of pack. The kinds are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data holds no {what}, or the statements of another kind of pack as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The organisation&apos;s name is longer than {longest_name} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper is A4 or Letter, not “{paper}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can do without: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no optional sections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{unknown}” cannot be left out of this kind of pack. {others}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logo {path} is a folder or a device, not an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logo {path} is larger than {most_bytes} MB. Choose a smaller image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the logo {path}: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logo {path} has over {most_pixels} million pixels. Choose a smaller image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logo {path} is not a PNG or JPEG image, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature proves that the pack is unchanged since it was signed. Re-performing proves that its answers follow from its data. Only a check against the workspace shows that nothing was omitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That the register is true or complete. Approvals, dates and checks in other systems are as people recorded them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an agent did. Memory is read from copies, and a record that was never imported or linked is not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who the people were. Names in a workspace are as they were entered; only a signature is bound to a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When anything happened. Times come from the computers&apos; clocks; any timestamp dates only a signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That any law or standard was met. The pack reports facts and gaps, and the judgement is the reader&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was signed has not been altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wholly covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing but a countersignature was added afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signer trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signer is the one named in the data, and one that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every countersignature that the pack requires is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only with a timestamp: an authority that you trust dated the signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row of data is in the ledger stated below, and each attachment has its hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each answer follows from the data. The pages are not read: compare page one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --workspace: history was not rewritten or cut short, and nothing was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the pack in a PDF reader that checks signatures, or run pdfsig on it. The signature must be valid and cover the whole document, and its certificate must have the fingerprint that the signer gave you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the attachments (pdfdetach -saveall) and compare their SHA-256 hashes with those below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the answers were reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages were drawn from the attached {evidence_name} alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this pack does not prove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>register fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheet step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included, with subject ids and the decisions&apos; inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tenant}, with the register&apos;s entries for all tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{data}, from {entries}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ledger entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ledger entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, for {organisation}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, with {made_with}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pages only, by the choice of whoever made the pack: {names}. Findings and gaps cannot be left out, and the attachments are whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All data of other tenants. Where a record names one of theirs as its source, the target is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text and the subject ids of memory records. The data holds only salted hashes of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pages only: a table&apos;s rows beyond the first {most_rows}. The page says so; {tables_name} has all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pages only: characters that the fonts lack. They show as a code point in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the signer&apos;s certificate or its fingerprint by another route than this file, for instance in person. Anyone can make a pack that vouches for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-made: no authority vouches for the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issued by a certificate authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint (SHA-256)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the file on the Evidence page, or run this command. Neither needs a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inforce verify PACK.pdf --trust SIGNER.pem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With only the fingerprint, give --trust-fingerprint instead of --trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known once the pack is made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace {workspace}. Rewriting its history would change these roots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate in the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate in the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper limit at {confidence}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates are rounded up. An untestable item counts as a deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addendum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and addenda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population of {count} is not printed here. The attached {tables_name} holds all of it, with each item&apos;s rank, on its sheet “Population”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconciliation with the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who and when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None was made, so the population may be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample has been drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item&apos;s rank is the SHA-256 of the seed, a colon and its key, as UTF-8 with no line end. The sample is the items with the lowest ranks in hexadecimal order. The key is the item&apos;s id, with # and its number where the population holds that id more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences in the last reconciliation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested for: {attribute}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auditor&apos;s mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviations, findings and open items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance of {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed, with no finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left off these pages: {item}. {tables_name} lists every item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step but the {mark}. The attached {tables_name} holds all {count:,} steps on its sheet “Log”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerable {tolerable}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {count:,} of {total:,} are listed here. The attached {tables_name} holds all of them, with the other {row}, on its sheet “{sheet}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words used in this pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key {fingerprint}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>: required, by {who}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty box has not been signed. A stamp alone proves nothing: see “How to verify” at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left off the pages by whoever made this pack: {names}. The attachments hold all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, with text and inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period asked about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gap}, in full under “Open gaps”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where copies live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports and earlier packs add themselves; all else is as people entered it, and a place that nobody entered is not shown. This pack is one more copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow leads from a place to one that gets copies from it. A heavy one has a gap, which is listed below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places are too many to draw legibly. All are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, from {fed_by}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of {count2} answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choice of version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coverage of policies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>existence of a policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cited memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not searched, as the question is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total:,} for this resource and action, all in {tables_name}; the newest {most_decisions} with proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total:,} for this resource and action, none left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None for this resource and action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; also the one to which the worksheet is bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{shortened} (in full in {evidence_name})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action} on {resource}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State when packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This outcome was reached again from the input and the content that the gate recorded, without memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This outcome is as the gate recorded it: the input, content or evaluator that it used is not at hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{failed:,} with findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions by finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those with the most findings come first, then the newest. Each takes {count} tests, for the time at which it was made. {tables_name} lists every result, and the inputs that are included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left off the pages: {decision} without findings. {tables_name} has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{decision}, {count:,} with findings. The attached {tables_name} lists every one on its sheet “Decisions”. Only a check against the workspace confirms them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound in section 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used {used}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names no version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited {cited}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested: {count} of {count2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: {test}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pack_id} · {classification} · Tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary and signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conclusion and the gaps, on one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gap} to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was selected, what was left out, and what this pack does not prove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With and without Inforce; the attachments and the ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links are too many to draw legibly. The table gives each record&apos;s cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dotted one is only a mention or a suggestion, and does not affect standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dashed one was asserted by a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solid one was logged by the source, or is in the register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow leads from a source to what relies on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy one passes a fault on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision, with round ends, is judged for its own time; all else for the date asked about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft, not yet in the ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register holds no wording for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granted because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unreliable:,} not current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PREVIEW · Not signed, not recorded, and no evidence of anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page {page} of {pages}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page {page}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{red:.3f} {green:.3f} {blue:.3f} rg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records by standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the records come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records, least reliable first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left off the pages: {record}. {tables_name} has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject: {subject}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History: what applied on an earlier date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning: what will apply on a later date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution: what applies when the action is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date asked about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As known on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{known}. What entered the workspace later is left out of this answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (as the register proposed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, until the question is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register finds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions that do not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advisory: it gives guidance or limits only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was approved after the decision time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is waiting for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction {state}. The content shown is the one that counts for this question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless a rule allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{approved_by}, on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attestation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version is stated or applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{issuer}, for {scope_in_words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, from {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may issue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superseded by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exception holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: exception to {policy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to {policy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions that do not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} related: {standings}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None relates to this question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached as “{attached}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing contradicts the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is contradicting evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it was settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Responsible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conflict between versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner recorded this from another system. Inforce did not make the check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow has no end; a dashed bar never bound. Dates many years ahead are not to scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Not drawn: {exceptions}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more version or exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more versions or exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked about: {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation and sign-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet {id}, revision {revision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a draft. Nobody has signed it off, and it may still change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This worksheet was archived: it is kept as history and no longer worked on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying at {step}: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{then} The answer above is the present one, which nobody has signed off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed since {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>. Self-attested: the same person prepared it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that bears on the answer has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed off by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not on this page: {worksheet}. The contents list every worksheet with its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of the tenant&apos;s {held}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{fitted} (in full in the worksheet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the present answer, which nobody has signed off. What changed: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; {value} the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest are in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature {in_words} is missing: it was not given yet, or was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack expects the signature {in_words}, but “{name}” gave it (fingerprint {fingerprint}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature “{meaning}” must be someone else&apos;s: “{name}” signed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{role_of} by “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has every signature that it expects: {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack expects no countersignature, so one that was cut off would not show. It was {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamp on the signature of “{name}” {time_problem}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unstated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” signed at {claimed} by their own clock, with no timestamp to confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” had signed by {time}, says the authority “{authority}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, which you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, which is not trusted (fingerprint {fingerprint}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The signer&apos;s own clock said {claimed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps of places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests not made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle revisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved in this pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions in scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applicable because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound to the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets copies from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {out}: the folder {parent} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {out}: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} exists and is not a PDF, so it is left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {out}: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the earlier pack {issued}, which stays in the list of those issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} held {what}. That file has been replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot replace {out}: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wholly covered by the signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected signatures present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of signing proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts included in the signed ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers re-performed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace still holds the history that the pack signed. Data was erased since, so completeness can no longer be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without an intact signature, nothing shows when the file was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workspace was given. Only a check against it shows that the pack left nothing out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s data could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the ledger proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-performing the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not verified. {obstacle}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder or a device, not a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is far too large to be a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s data makes no sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {problem}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without an intact signature, the data is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is signed, but it is not an Inforce pack: it has no {evidence_name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was made by a newer Inforce (data version {version}; this one reads up to {evidence_version}). Update Inforce to verify it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{evidence_name} is not the data of an Inforce pack{where}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” (fingerprint {mark})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not signed as its data says. The data names {who}, and it was signed by “{name}” (fingerprint {fingerprint}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no signer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the fingerprint with the signer, not from this file, then trust the signer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the {row} of data is in the ledger that the pack signs, and the attachments are those that the data lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment {name} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment {name} does not match its hash in the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment {name} is not listed in the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof that tree {tree} grew from its first {size} entries does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{answer} reached again from the attached data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and {decision} tested again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> This checks the data, not the drawn pages: compare the answers with page one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Of an erasure it shows what was recorded; only the workspace shows that the rows are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace still holds the history that the pack signed, and gives the same answers from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (a self-made identity)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It agrees with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified: the pack is unchanged since {who} signed it, and its answers follow from its data. {history} the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft recorded for a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned with comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As known on {time}: {question}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer until the purpose and the scope are complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted, not signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed off, self-attested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision {name} has {finding}: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tests}: found in {count:,} of the {total:,} decisions in this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {total:,} decisions were tested, but only the newest {most_decisions} can be re-performed without the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number {number} (erased)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, for {requester}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id} not among this tenant&apos;s records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not logged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict} by {actor}, {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has approved or denied it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{input} must give “{outcome_labels}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy versions, their approvals and exceptions, and who may issue them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wording of a policy, written as its id, an @ and the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The customer or unit that the question is about. A pack holds one tenant&apos;s data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One question and its evidence. Its owner states an answer, and the register checks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something unanswered, unconfirmed or contradictory, for a reviewer to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer or its evidence has changed since submission or sign-off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second person confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a record may be relied on. It is current only if all that it cites applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a decision: a test that it failed. A test that could not be made is never a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidates are the policy versions whose scope covers the tenant, the resource and the action. A candidate is rejected for the first of these that holds: it was not approved by the decision time; its issuer had no authority; it was not yet effective; it was withdrawn; it was superseded; it had expired. What remains applies. If two versions of one policy remain, or two that were declared contradictory, that is a conflict and none is picked. Being newer settles nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A memory record is related to a question if it refers to a candidate, to one of its exceptions or to a source document, or derives from a record that does. Its standing follows from what it and its ancestors cite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision belongs to a worksheet if it names the same resource and action, whatever its date. It is tested by asking the register what applied when it was made. A test that could not be made is never counted as a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place where copies live has a gap if a detail or an answer is missing, or if it gets copies from a place in another region, of a higher classification or with a shorter retention. Regions are compared by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy evidence pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which version of a policy was in force for an action on a given date, who approved it, and which of an AI agent&apos;s memory records and decisions relied on it. Each worksheet asks one question, and the register answers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no worksheets yet. A pack is made of worksheets, so fill one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step of preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of where copies live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of the tenant&apos;s {records_in_workspace:,} relate to these questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; the data also holds {ancestors:,} that decisions cited or from which others derive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of the tenant&apos;s {worksheets_in_workspace:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{worksheet} of this tenant, which whoever made the pack did not select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies, documents and memory records that bear on none of these questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input of each decision, unless the worksheet is bound to it, since inputs can be personal data. Without its input, a decision&apos;s outcome is not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details and proofs of a worksheet&apos;s decisions beyond the newest {most_decisions}, which are only listed with their findings. Decisions that name another resource or action, or neither. One that names only the resource, or only the action, counts. The raw form of every decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids that a decision cites but that name no record of this tenant, and any input that holds one: they may be another tenant&apos;s. For such a decision, only a check against the workspace confirms what it cited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contents of the receipts of imports and earlier packs, which hold file names and paths. The data proves that each receipt exists; only a check against the workspace confirms the source or pack named for it. Earlier details of each place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raw form of each record, and a worksheet&apos;s earlier texts with their comments. Every step is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two attachments are called {name!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachments unpack to more than {limit:,} MB and were not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of attachments refers to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment {name!r} is packed in a way that Inforce does not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment {name!r} is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{plain} Nothing was signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address must not hold a user name or password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{address}” is not an address that starts with http:// or https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} at {address} refers to {elsewhere}. Give that address instead, if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} at {address} answered with HTTP error {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} at {address} cannot be reached: {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} at {address} sent more than {largest_answer} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long-term validation needs the certificate of “{rfc4514_string}”, which issued that of “{name_of}”. Add it to the issuers&apos; certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of “{name}” has been revoked by its issuer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of “{name}” is not valid: {rstrip}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate names {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its issuer for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source of revocation data says whether the certificate of “{name}” is good now. {hint}. Only the sources that you give are asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OCSP responder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no OCSP response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OCSP responder at {address} failed ({status}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The revocation list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The revocation list {source} cannot be read: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{source} is neither a revocation list nor an OCSP responder that the certificates name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of “{name}” {obstacle}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of “{name}” rests on that of “{name_of}”, which expired on {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long-term validation needs a timestamp authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long-term validation needs a certificate from an authority: nobody can say whether a self-made one was revoked. A timestamp alone is possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is encrypted, which a pack never is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read as a PDF: it is damaged, cut short or added to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no signature: it was never signed, or the signature was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signature in the file is damaged and cannot be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No intact signature covers the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without an intact signature, nothing shows who made the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature of “{name}” uses a hash that is not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was altered: it no longer matches the signature of “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 byte was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{extra:,} bytes were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount} added after the last signature. The file may show what nobody signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed after “{name}” signed it, by more than a countersignature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature covers the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s title or other properties were changed after “{name}” signed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last signature covers the whole file, and no page or attachment changed between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachments are damaged and cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>belongs to another signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamp authority changed its certificate between two requests. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{meaning}{meaning2} · digitally signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint {fingerprint}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed with a self-made identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign with a key file or with a token, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token needs its PKCS#11 driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a key file or a token to sign with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revocation data is only used for long-term validation. Ask for that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamp authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} refused the request ({why}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} did not answer with a timestamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} sent a timestamp that {error}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} sent the timestamp of another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} at {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key on the token does not belong to the certificate of “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the token&apos;s PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token “{token}” holds no certificate together with its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several certificates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no certificate labelled “{label}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token “{token}” holds {problem}. Choose one of {labels}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate on the token “{token}” {signing_obstacle}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token&apos;s driver {module} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{module} cannot be used as a PKCS#11 driver: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PIN is wrong. A token locks itself after a few wrong tries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token&apos;s PIN is locked or has expired. Reset it with its own software.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token failed, or was removed: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token was found. Plug it in, and check that the driver is the one for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token is called “{label}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{problem}. Choose one of {labels}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by {who}, whose certificate you gave as trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of {who} was not good for this signature: it {obstacle}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} It expired on {expiry}, after the {time} time of signing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is none of the trusted certificates, and no trusted authority issued it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trusted certificate was given for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it or its issuer&apos;s certificate has expired, and no trusted timestamp shows that it signed before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of {who}, or its issuer&apos;s, has been revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by {who}, vouched for by “{authority}”, which you gave as trusted. {revocation}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of {who} is not trusted: {reason}. Its fingerprint is {fingerprint_of}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revocation was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation data in the file shows that it was not revoked when it signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place in sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format from the name {name}. End it with .xlsx, .csv or .txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some ids hold a line break, so they cannot stand one to a line. Write an .xlsx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format from the name {name}. End it with .xlsx or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, cell {column_letter}{row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subject report is an Excel workbook. End the file&apos;s name with .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records quoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records only counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions that cited them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places that may hold copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records under this subject id, and all that derives from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that also derive from, or are about, somebody else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also those whose origin is erased or unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision inputs, and whatever was not imported into Inforce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before it is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the texts: a person&apos;s own record can name others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derived from their records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned from quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record that is only counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier subject report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An evidence pack, with the records&apos; text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An evidence pack, without their text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data came from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May hold copies, by the data-flow map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form is a workbook, so end the name {name} with .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given when the form is imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{state_labels}, revision {revision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a draft takes changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: {change}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the framed cells and send the file back. Grey cells are only for reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; supersedes {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document {name}, SHA-256 {sha256}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked on {time}: {outcome_labels}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: issued by {issuer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words}, not approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words}, approved by {approved_by} on {day} ({evidence}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checked copy of the whole workspace, with every tenant. A later erasure does not change it, and lists it as an outstanding copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passphrase of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{stem} backup {astimezone:%Y-%m-%d %H%M}.inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is checked and written to {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backup is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure lists each of these as an outstanding copy. Once you have deleted one, say so here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file that was there is now {aside}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is checked and restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present {name} is kept beside it, under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore {name} from {name2}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date for which policies and records are judged. A worksheet has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the workspace as it stood at an earlier time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As known at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{error} Meanwhile, the pages still show {as_of}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies and memory are shown as the workspace stood on {when}, and cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate checks this against the policies in force now, and records the decision under your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as payment.release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory records that the request cites (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids, separated by ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited {id}: {standing_label}. Memory never changes the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded as {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It waits under Approvals for another person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> on {resource}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be re-performed: erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verdict} by {actor} on {time}: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a decision to see how it stands up when it is performed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{asked}
For that time: {headline}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate of Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a check…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals ({count:,} waiting)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decisions yet. Run a check, or import a log from OPA or another system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. Change the filter, the period or the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of {decision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on recorded decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outcome would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recorded decision in its scope has an input to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of {decision} would have another outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> {without_input:,} more could not be tried, since no input was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each was checked again as if this version had replaced its policy then. Nothing was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What relied on {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing relied on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directly or through memory: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request has needed a person&apos;s approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that the gate holds for approval wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made this request, so another person must approve or deny it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id}, checked against {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cites {id}, which was {standing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your approval holds for exactly this input, and lapses if the versions that apply change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verb} the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A denial is final for this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map to versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPA logs which bundle was loaded. Where a decision names no version, this table says which that was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No imported decision names a bundle revision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map a bundle revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the versions that {current} put into effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a question, its policy and the approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies from Excel, CSV, YAML or JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import agent memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mem0 export, or records in Inforce&apos;s own form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search index is rebuilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds {record}. History is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuilding the search index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does {name} hold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page shows no table. Go to one that does, such as Policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, as it should appear in the history and in packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a local file, a name is a statement and not a proof. Changes that are already recorded keep theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {name}, a date means a day in this time zone. The zone cannot be changed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase, to encrypt the file (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant is the customer, company or unit that a question is about. Use the id that your agents use for it. Each tenant sees only its own entries and those for all tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number of days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New approvals count only once a second person confirms them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the gate cannot decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days after which an agent&apos;s run state expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern that tenant ids must fit (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These hold for every tenant, and each change is recorded. The time zone is {timezone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace was damaged, or changed by another program. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger is whole, and every stored row agrees with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a blank template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register template.xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As signed: nothing that was added later is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {count:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no attachments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As signed. Another PDF reader may offer a copy that was put in later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional. It can also be recorded later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export signed pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1  What goes in, and for whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2  How it looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3  Who signs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocking the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export signed pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack {pack_id}, {page}, is signed and written to {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. No pack was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certified by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody: a self-made identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time}, by {authority} ({trusted})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two packs: choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare {name} with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was history rewritten between {name} and {name2}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell. {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no empty box for another signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is unchanged since it was signed, and its answers follow from its data. Your name, the time and what you mean go on page one of a copy. Read the pack first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign and save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have {each} it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pack_id}, tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What your signature means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who signs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what your signature means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the signed copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signed copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This makes a key file, which you keep to yourself, and a certificate, which you give to those who verify your packs. It is self-made: nobody vouches for the name, so they must get its fingerprint from you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a signing identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to keep it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name on the signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be recovered if you lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passphrase again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a {field}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the key file as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key files (*.p12)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a recipient…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is a place on the data-flow map, with its recipients as readers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who received it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pack has been issued for this tenant. To verify one that you were sent, drop it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person or an organisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How or why it was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a recipient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who received {pack_id}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if {name} never received {pack_id}. The ledger keeps both entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a recipient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logo: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No logo is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change to this tenant&apos;s data and to the entries for all tenants, newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countersign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two packs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview of {pages}. It is not signed, has no attachments, and is not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an identity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a key file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one that is plugged in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token: {which} ({name})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key file: {key_file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signing identity is chosen yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, with long-term validation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamped by {timestamp_url}{long_term}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timestamp: the time of signing is this computer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key files (*.p12 *.pfx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give {certificate} to those who verify, and tell them its fingerprint: {grouped}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must also be signed as {meaning}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By anyone else, or a name or fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{meaning} by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of certificate authorities, one to a line, if the key or the timestamps come without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a certificate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An issuer&apos;s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer *.der)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smart card, USB key or security module signs without giving out its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign with a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library from the token&apos;s maker. It runs as a program, so choose only one that you installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the driver…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token&apos;s label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token&apos;s driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries (*.so *.dll *.dylib)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the token&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timestamp authority vouches for the time of signing. It is sent a hash, and nothing of the pack. If it fails, nothing is signed. Only the addresses given here are contacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timestamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add long-term validation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof that the certificates were good when used, for after they expire. Not for a self-made identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses of revocation lists or OCSP responders, or files of lists, one to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The authority&apos;s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources of revocation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and all whom it certifies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{trust_folder} cannot be made: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone can sign under any name. Ask the signer for their fingerprint by another route than the one that brought the pack, and enter it here. That of a certificate or timestamp authority works too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust a signer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, and all whom it certifies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{authority}, for timestamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 digits and letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a certificate file instead…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signer or authority in this pack has that fingerprint. If you entered it correctly, the pack was signed by someone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signer&apos;s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust it only if the signer gave you this fingerprint some other way than with the pack:

{which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this certificate?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledger proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also compare with the open workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust a signer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not verified. {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no intact signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop trusting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached again from the attached data. The pages should say the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {more:,} more, which were checked too. The command “inforce verify” lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the text and subject ids of memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings and gaps are always shown, and the pack says what was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search text, subject, id or source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These were imported without a tenant, so no tenant sees them. Choose those that belong together (Ctrl+A for all that are listed), and name their tenant. An assignment cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign {item}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to a new tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new tenant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{caution} An assignment cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned {item} to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, of which {quarantined:,} in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{new:,} new, {changed:,} changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{absent:,} that earlier files held. Absent is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it was rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the quarantine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the agent&apos;s store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derived from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or: policy id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the system that decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remap: read events that were imported before again, by this mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {page}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: they wait in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is read from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mapping is remembered under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant for {noun}s that name none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce&apos;s own form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least {sample:,}; the counts here are of the first of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{row} unreadable. Row {row2}: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{caution} Check where the tenant is read from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant is named in {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {without_mnemonic}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words} Does {hint} hold it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words} Name one below only if the whole file is that tenant&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import for a new tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words by which a memory of this version can be recognised, in any language. They only suggest links, so they need no approval. They are kept in this tenant&apos;s history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell-tale phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version or exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases, one on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case and accents do not matter. Only whole words match, so give each form of a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no wording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No further phrase tells it from a neighbouring version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed, from what changed between versions: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the link as suggested, asserted by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It only talks about it, so its standing does not change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded as a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It restates the version, although a mention was suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded as a citation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never suggest this again for this text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last verdict (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell-tale phrases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> This is the present state, not what was known earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and more once these are reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to link yet. Import an agent&apos;s memory first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No suggestion fits this filter. Choose every kind and every version to see the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register has no version to link to. Add or import policies first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No suggestion is waiting. To find more, give the versions tell-tale phrases, or search the records and link the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} {count:,} suggestions? This is recorded under your name. {caution}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: {named}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it would link to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register has no wording for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier record {about}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording of {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {about}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These records claim to state policy, but their chain starts in conversation and reaches no approved version. That is how injected memory looks. Link those that are sound, and have the others removed from the agent&apos;s store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain that claims to state policy starts in conversation without reaching an approved version. Only records imported with a role or a namespace can be recognised as conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspect chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the chain starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspect record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspect records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim, in {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the chain starts: {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from conversation: check it against the wording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+A selects all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retracted by a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made a mention by a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer stated by its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a drawing (SVG)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As W3C PROV-JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a record to see why it stands as it does, and where it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the provenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{suffix} files (*.{suffix2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{glimpse}… (in full under Record)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time}, by {actor}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has confirmed this long-term record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You state that {id} is right to keep where it is. Agents may then recall it as context. It holds until the record&apos;s text changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None given, so internal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record has no links. If it restates a policy, choose Link above the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested, and the verdict on it was undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retract…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a mention…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {count:,} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge for a resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every standing ({total:,})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relied on by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, decides the standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the {name} records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No memory has been imported for this tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} from {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own field names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent records still count, since an export can be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It restates a version or an exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It only mentions one (its standing does not change)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was derived from another record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from a document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retract the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link stops counting, and stays in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the link a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record still refers to it, but no longer takes its standing from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link counts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is recorded as asserted by you, and holds for the text as it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link {record}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it relates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of that record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none in the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to link it to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records were not linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possibly injected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare the two chosen records in conflict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarantine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the records in the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. Change the filters or the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no memory records yet. Choose Import, or drop an export on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of {record}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Ctrl (Cmd on a Mac) and click the two records that contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records of “{heading}”, judged for its question and its date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> They still count: absent is not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records that were {what} in that import.{note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records that refer to {name}, directly or through others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records that derive directly from {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records from which {id} derives directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampled on round dates and where a cited version starts or ends; any other change shows at the next sample. Records without a date count throughout. Days to come assume no further change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of standing over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the clean-up list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the agent&apos;s team: which ids to retire in which store, and why. It holds no record text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no memory records yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the clean-up list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean-up {id}.xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of {record} to retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set or change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget it on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New work&amp;sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the worked e&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import re&amp;gister…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;memory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;decisions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the table in view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot for an &amp;auditor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a blank register &amp;template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verify a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;untersign a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Com&amp;pare two packs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backu&amp;p…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tenants…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quarantine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded &amp;backups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change your &amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rebuild the search index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce {version}

It reports which policy version was in force, and which agent memories relied on it. It works offline and sends nothing anywhere.

It uses Qt through PySide6 (LGPL), Noto fonts (OFL), Droid Sans Fallback (Apache 2.0) and Lucide icons (ISC).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions that apply together, with none picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts, corrections and confirmations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions, versions and authorities, within 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps, missing evidence and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer has changed since submission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted, and waiting for a reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still being filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradictions that nobody has settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They repeat something that no longer applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unapproved records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cite something that never bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not linked to any policy version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported without a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests to approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by the gate for a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They do not stand up when performed again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They used a version that did not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cited a record that could not be relied on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due for erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records past their retention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdue holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past their day of review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished erasures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased bytes may remain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What needs attention for {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{version}, {exception}, {worksheet} and {record}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>policy version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>policy versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember it in this computer&apos;s keyring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is lost, nobody can open the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has {name} will be able to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups and snapshots that you made earlier stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Close the workspace in other programs first. Backups left beside it by upgrades are deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has its new passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is no longer encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewriting the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring {value} the passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How they contradict each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is responsible for settling it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting correction of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unapproved entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} {name} leaves the register, and stays in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As {actor}, you confirm that you have seen the evidence of each ticked approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these has an unconfirmed approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person or a body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes 2026-08, item 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the waiting correction of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the present content of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This records who approved {what} {name}. It is bound to that content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the approval of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who issues it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the approval of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any confirmation must be given again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{approved_by} approved {name} on {time}.
Evidence: {evidence}
So far: {attestation}.

As {actor}, you confirm that you have seen the evidence and that it says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the approval of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this day on it no longer counts. It stays in the register, and what it superseded does not revive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the day, or empty it if the withdrawal was recorded by mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document&apos;s owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of {name} is stored in the workspace with its hash, and goes into packs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (every tenant will see it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach a document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is no longer shown with {name2}, but stays in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk committee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any, or a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any, a name, or payment.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May approve from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once any authority covers a question, only versions from the issuers listed for it count there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the authority of {issuer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This says that {issuer} never had authority for {scope_in_words}. If the authority has only come to an end, correct it and give its last day instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both records keep their standing. The conflict is listed under Policies until someone settles it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever both apply, the answer is a conflict until someone settles it. If both are for all tenants, every tenant sees what you write here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare a conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{description}

Once settled, both count. To stop one, withdraw or supersede it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle the conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you save: this is what it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, and recorded in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: 31/01/2026</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: 01/31/2026</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headings are in row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates with slashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sheet with entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: {header_row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as {encoding}, separated by {separator}. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{found}What you choose for a heading is remembered for later files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advisory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By {approved_by} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the version&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule {each}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advisory: it has no default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise: {outcome_labels}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner: {owner}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version: {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (waiting correction)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a version or an exception to see it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record approval…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm approval…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the approval…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try on recorded decisions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New exception…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare a conflict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the correction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter again under another id…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the withdrawal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction is waiting for {waits_for}. Until then, what is shown here stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {time}: {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception to {policy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reason is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referred to by {record}, directly or through others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And up to {rest:,} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{scope_in_words}, from {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> to the start of {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Before: {before}
After: {after}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer counts: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now counts: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authority of versions and exceptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets that go out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts whose answer changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{request}, waiting or approved, must be asked again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals that lapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory records, as of {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} from {standing_label} to {standing_label2}: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also affects {tenant}, with {worksheet} and {record}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry is for all tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New {noun}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new title or owner counts at once. Any other correction counts only once it is approved again; until then the old content stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save {split}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This correction has been approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for the correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered again as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces (tick each version that this one supersedes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the policy says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who answers for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise: {otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules, so the gate always gives: {otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is allowed, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day (required)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever approves it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it switches off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if {condition_in_words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds for every request in its scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {id}: {rule_in_words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version&apos;s default: what happens when none of its rules allows the action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet effective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search policies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New policy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the selected approvals…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the register…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a blank template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authorities ({count:,})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts ({count:,} declared)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint ({count:,})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. Change the filter or the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register is empty. Enter a new policy, or import your register from Excel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tables};;YAML files (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register {id}.xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, correction waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link the versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the approval…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an authority…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the authority…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is amiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint finds nothing amiss here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May issue for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New authority…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No authority is listed, so any issuer passes. List who may issue policies for which scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Settled by {settled_by}: {settlement}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared by {declared_by}: {description}{settled}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has declared a conflict. Two versions of one policy that apply together need no declaring: Lint lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers (*.xlsx *.xls *.ods *.csv *.tsv *.txt *.yaml *.yml *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved on {typed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {fields} to {fields2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{state}, {term}, for {fields} / {fields2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These versions follow an earlier one of the same policy and scope, but name nothing that they replace. Unlinked, both apply and the answer is a conflict. Tick each that replaces the earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this row as a correction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the rejected rows, and import the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {place}: {later} replaces {earlier}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not linked to the version before, and so in conflict with it: {version}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{row} cannot be imported. Check Columns, mend the file, or skip them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the {warning} first. The first is: {warnings}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stored until you choose Import. Effects shows which answers would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer changes for the tenants that are already here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {count:,} more tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects ({tenant})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and {rejected:,} left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported {row} for {tenants}; {unchanged:,} unchanged{left_out}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set owner…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark fixed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. Choose another finding or state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record crosses a boundary. The scorecard says what the data leaves untested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no memory to audit. Import some on the Memory page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of {finding}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a finding to see its evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons act on all {selected_count:,} selected findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id was erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays listed, still counts in the scorecard, and reopens if the record&apos;s text changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it in the agent&apos;s own store. It stays open here until an import shows it gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes back an acceptance, or the word that it was fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person or a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is to deal with {selection}? Leave it empty for nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You state that the selected records that are unconfirmed, or widened in scope, are right to keep where they are. Agents may then recall them as context. It holds until a record&apos;s text changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded for {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been erased in this tenant. To answer a request, choose Erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each erasure becomes a case here, with its proof and the copies that others must still erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for what is left…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a signed certificate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unfinished}, then finish it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that were erased hold data again. Check the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{decisions:,} lost their input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof by tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept under legal hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data-flow map showed none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the owner&apos;s confirmation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unfinished}, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as a ticket&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record that the copy in {name} is gone. This is kept, so leave out personal data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner&apos;s confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly as the Memory page shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is to be erased in tenant {id}? You will see what that reaches before anything is erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}, in tenant {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as the request&apos;s reference. It is kept in the history, so leave out personal data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. To confirm, type {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I understand that this cannot be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this workspace is on the map so far. Import memory or decisions, and their sources add themselves. Use “Add a place” for each index, cache, trace store or backup that holds copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is shown as it is now, whatever the dates above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a place…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More places have gaps. Select one in the table to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None in what was entered. A place that nobody entered is not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire {name} only once it holds no copies. Erasures will no longer list it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} will count as holding copies again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verb} the place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data-flow diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of places holds the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates show it, so leave out personal data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is under a hold is kept by every erasure and sweep, until the hold is released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a legal hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restrict use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restrict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records are kept, but neither they nor what derives from them may be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a restriction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records may be used again, as far as their standing allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record matches, or all of them were in that state already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restricted records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restricted from use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restrict use…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a restriction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record is restricted. To keep records but stop their use, choose Restrict use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no legal holds. To keep records from being erased, choose Place a hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the basis of {id}, and give the day of its next review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew the hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This erases nothing. What {id} kept from an erasure stays restricted until you erase it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as EU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the copies are for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 30 days, or indefinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purpose of the store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retention rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that are due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the sweep…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no retention rules, so records are kept indefinitely. Choose Add a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due: {record}. Under no rule: {record2}. Nothing is erased until you confirm a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number of days, at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purpose of the store, as in the data-flow map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days to keep a record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most specific rule applies. Age runs from a record&apos;s creation, or else from its first import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retention rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this rule? Its records then fall under a more general rule, or under none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is due any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retention sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbook of what is held about one person, where it came from and who received it. Records that are also about somebody else are only counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject report {today}.xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records quoted: {records:,}. Only counted, to protect others: {withheld:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it before you send it: a person&apos;s own record can name others. It is now on the data-flow map, and an erasure will list it as a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact text; capitals count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One | another; capitals count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an input and a comparison. Declare the input first if it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of these are true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the comparisons combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as CEL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition in CEL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than comparisons can show. Empty it to build it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People (each counts once)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: this version is advisory, and only warns or limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The facts that a request must give. If one is missing, the gate fails closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule that is true adds its outcome, and the strictest wins. Only an Allow rule lets an action run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no Allow rule is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each example must give its expected outcome before an approval can be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input “{name}” is declared twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{value}”: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be tried until the rules and this input are complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails: the rules give “{outcome_labels}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the exception holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no comparison, it holds for every request in its scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, separated by ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items, separated by ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma does not separate: “Surname, Name” is one. Use ; between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population is frozen as the workspace now holds it, so import everything for the period first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each item is tested for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population has {count}. Compare it with what the source system reports for the period. Only a list can name what is missing, extra or duplicated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconcile the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system and its report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One to a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column with the ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if it is not called id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source system&apos;s ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file with the ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed alone decides which items are drawn, so the auditor chooses it. Every draw stays in the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auditor&apos;s seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits or letters that nobody could have foreseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerable rate, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected rate, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the sample is replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan asks for {size:,}, so the whole population of {count:,} is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deviations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of {size:,} from {count}, which allows for {allowed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample has {count:,}. It keeps its marks, and gains the next ranks of the same seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards only addenda are possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a return by its reviewer reopens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign as reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign as preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sign as {actor}. {then}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I also prepared it. Show it as self-attested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sample, press {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sampled item is shown here, beside its provenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{needed} Then press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked by {actor} on {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{summary} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No audit yet. An audit freezes the decisions or memory records of a period, reconciles them with their source, and tests a sample that the auditor&apos;s own seed draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: P pass, D deviation, U untestable, N note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconcile the population with its source, then draw the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing, extra or duplicated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconcile with a list of ids to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary and gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addendum by {actor}, {time}: {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New audit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the population…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconcile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign as preparer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend the sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw anew…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is dated and shown with the audit. It changes no mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an addendum…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what should change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign as reviewer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tables};;Keys, one to a line (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population {id}.xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read-only copy of all that the workspace holds for tenant {id}, with the entries for all tenants. An auditor can open it in Inforce and verify this tenant&apos;s packs against it.

It holds the text and subjects of memory records, and nothing of any other tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot for an auditor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later erasure lists this copy as outstanding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot {id} {today}.inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is checked and written to {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only seen in imported data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tenant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the register…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant that is not in the register is answered from the entries for all tenants alone. An id cannot be changed, since history and packs carry it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is listed as retired, and the gate fails closed for it. Nothing is erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
        QCheckBox::indicator, QRadioButton::indicator, QListView::indicator {{
            border: 1px solid {name}; width: 12px; height: 12px; }}
        QRadioButton::indicator {{ border-radius: 7px; }}
        QCheckBox::indicator:checked, QListView::indicator:checked {{ background: {name2};
            image: url(&quot;{as_posix}&quot;); }}
        QRadioButton::indicator:checked {{ background: {name2};
            image: url(&quot;{as_posix2}&quot;); }}
        QFileDialog QToolButton {{ background: {handle}; }}
    </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QFrame[notice=&quot;{tone}&quot;] {{ background: {name}; border-radius: 5px; border: 1px solid {name2}; }}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which policy was in force, who approved it, and which agent memories relied on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has no tenant yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text}… (and {count:,} more characters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p style=&quot;white-space: pre-wrap&quot;&gt;{escape}&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes from the revision before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed words are struck through, and added words are underlined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same in both: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce workspaces (*.inforce)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence packs (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no program to open {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} was written to {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard what you entered?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside Inforce. What was saved is safe. The details can be copied into a report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many to copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {max_copied:,} rows are copied. Export the table instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {left_out:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file that holds your register, worksheets and evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue in a file that you or a colleague made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the worked example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invented payment policy goes from one reviewer to two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check an evidence pack that you were sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name under which your changes are recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acting as {without_mnemonic}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop one file at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (not in the register)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick what you say applies. Where the register says otherwise, both are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History: what applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution: what applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning: what will apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I state that no policy applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the register&apos;s answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed from the register when the question was typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the evidence…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in force, neither withdrawn nor superseded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On that date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, an exception to {policy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exception is stated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This worksheet only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from this worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} in all: {kinds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No memory record refers to these versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something contradicts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A memory record, a document, another policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty while it is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare two versions in conflict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as the payment gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id for the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YYYY-MM-DD HH:MM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the check here, or record one that another system made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run check…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record another system&apos;s check instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id}, asked by {requester} on {asked}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else changed this worksheet too. All other changes were merged; these fields you both changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both changed the same field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a value for each field, then Keep these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this worksheet a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to all worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to {name}: {state}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{answered} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>9 of 9 · Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, revision {revision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date. Since it was {state_labels}: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned by {actor}: {comment}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed off by {actor} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare revisions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready to submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open: {titles}. Each of these sections says what it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest edits could not be saved. {save_error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register&apos;s answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in purpose and scope, and the answer appears here as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the register covers this scope. If a policy does, enter it in section 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {rest:,} more, which a pack lists in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{repeat} what no longer applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{event_labels} by {actor}, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot go into the worksheet that it came from. {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import as a new worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>. Changed: {changed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Inforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported, with warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{state}, out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{state}, differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a filled worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a blank worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No worksheets yet. A worksheet holds one question and its evidence: choose New worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a blank worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a filled worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it does not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not applicable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>

Open gaps, which a pack will show:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can then no longer be edited, unless the reviewer returns it.{gaps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit for sign-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return with comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes a draft again, with your comments at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I prepared it myself: mark it as self-attested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sign off as {actor}. This freezes the worksheet with the hashes of what it relies on.{gaps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was signed off stays as it is. A new revision starts as a draft with the same content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{heading} (my edits)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (content {content_hash})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relies on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare revisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQLite database cannot be read ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No private copy could be made ({strerror}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its records could not be sorted in a temporary file ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, or state the date order (day first or month first; in the command, --date-order dmy or mdy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bis auf Weiteres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bis auf Widerruf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ohne Ende</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until further notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no end date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in the order that was stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” is not a date or time that exists{stated}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” is a number, not a date. Format the cell as a date, or write YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” has a two-digit year. Write the date as YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has dates in both orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no other date in the file settles it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” does not say which is the day and which the month, and {others}. Write it as YYYY-MM-DD{value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kennung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decision time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decided on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entschieden am</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeitpunkt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ressource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aktion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Richtlinie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Richtlinien</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fassung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ergebnis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eingabe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eingaben</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requires approval,approval required,Genehmigung erforderlich,Freigabe erforderlich</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not an outcome. Use allow, warn, require_approval or block, or yes or no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision must be an object with a decision_id and a decided_at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision has no {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} decisions, first at row {first}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the decision at row {first}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {which}, {text}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was not used, because this file&apos;s tenant is at {tenant_path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is stored as a number, so zeros may have been lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>policy_version is a number such as 2.0 and was kept so, which is not version 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decided_at is a number and was read as {unit} since 1970 UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decided_at has no time of day and was read as the start of that day in {zone}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a policy is named without its version, so no version can be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input.{name} looks like the {name}, but was not used. To use it, map {name}=input.{name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPA erased or masked the input, so the outcome cannot be re-performed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPA erased or masked {path}, so it was not used as the {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPA erased or masked part of the input, so the outcome cannot be re-performed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the evaluation failed, which is not a denial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no result, which is not a denial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is that of a rule called {rule}, whose true is no permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no outcome was found in the result. Say where it is by mapping outcome=PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{why}, so no outcome was recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {names} was found. The first record has: {some}. Say where to look, with {names2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--map {name}=PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a field of a decision. Use one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing follows “{name}=”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant beside the list of decisions was not used. State it with --tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decision has a value at “{path}”, which was mapped to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions are read from OPA&apos;s logs, JSON, JSON Lines or a table, and it is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet “{sheet}” has no decisions and was not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions were read from the sheets {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of plain text that name no decision were skipped: {skipped:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decision id,record id,memory id,ids?,key?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than one column. Paste only the ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of ids must be a table, JSON, or text with one id to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only the sheet with the ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no column “{column}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the column that holds the ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wanted}. It has: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> at line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than {max_nesting} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has bytes that are not UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than {max_record_chars:,} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: {error}. Nothing more {rest} was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: {error}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends inside a list, so it was probably cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key and a colon are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “{key}” is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages without text, such as tool calls, are not records: {empty:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size:,} for {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its arrays differ in length ({sizes}), so they cannot be paired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{message} Its arrays cannot be paired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids that occur in several collections were read as collection/id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The write log shows deletions whose text it no longer has, so they are not records: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source does not say when it was deleted, so it counts as revoked at all times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters that cannot be stored were replaced with U+FFFD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is a number and was read as {unit} since 1970 UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, including that whole day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no time zone and was read as {zone}{whole}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no time zone and was read as {zone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no invalid_at, so it counts as revoked from expired_at, when Graphiti closed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphiti did not keep this episode&apos;s content, so its name stands in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities without a summary and edges without a fact are not records: {empty:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The facts name episodes that are not in this file. Import those too, or the links lead nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} records, first at row {first}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record at row {first}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {records}, {text}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record must be an object with an id and a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was left out: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} could not be read and was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record has no {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value has no field that is clearly the text, so all of its fields were taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export has exactly {default_limit} items, which is the default limit of LangGraph&apos;s search(), so it may be cut off. Export again with search((), limit=100000, refresh_ttl=False).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value is nested more than {max_nesting} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent “{name}” is tagged with several tenants, so none of them was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lacks {count:,} of the blocks of the agent “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks without text are not records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent “{name}” has exactly {default_limit} messages, which is Letta&apos;s default limit, so the newest may be cut off. Export again with use_legacy_format=true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities without observations are not records: {empty:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither an entity with a name nor a relation with both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mem0&apos;s graph relations were not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last page names a next one, so the export is not complete. Export every page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mem0 counted {total:,} records, but the file has {count:,}. Export every page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mem0&apos;s history has no tenants, subjects or links, and mixes all users. Import a get_all() export as well, so that its records can be attributed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a decision log, such as OPA&apos;s. Import it as decisions. To read it as memory, say where the fields are, with --map id=PATH and --map text=PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> If records have none, {made_id} as the path makes one from each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {name} was found in the first records. Say where it is, with --map {name}=PATH.{otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No id or text was found. The first record has: {some}. Say where they are, with --map id=PATH and --map text=PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a field of a memory record. Use one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant beside the list of records was not used. State it with --tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record has a value at “{path}”, which was mapped to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is YAML. Memory is read from JSON, JSON Lines, a table or a store&apos;s SQLite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet “{sheet}” has no memory records and was not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records were read from the sheets {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds Python pickles, which can run code and are never opened. Export the records as JSON instead; for mem0, save the result of get_all(..., top_k=100000, show_expired=True).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a Qdrant store. {pickles}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only LangGraph&apos;s checkpoints. Import the file that SqliteStore was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This SQLite database is no known memory store. Its tables are: {some}. Export id and text as JSON Lines or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandant,tenant id?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zweck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stichtag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions must be a table, JSON or JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is missing: {missing}. It has: {headings}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several sheets have questions: {some}. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question has: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Nothing more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{key}” must be a list of entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has none of the register&apos;s fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{under}” is not one of the lists policies, exceptions and authorities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No register was found. It needs a list called policies, exceptions or authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; this file has {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These keys were not imported: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry must be a mapping of fields to values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is given twice, as {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The status is “{status}”, but an exception counts as approved exactly when approved_by and approved_at are filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not a field of {kind} entries and was not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> of sheet “{sheet}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {where}, {remark}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is stored as a number, so zeros may have been lost ({lost})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet shortened this to “{text}”. Format it as text and retype it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version has a decimal comma and was kept as typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is neither yes nor no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>effective_until has the time 00:00, so that day itself is not included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row names different policies or versions: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each input with its type, like {&quot;amount&quot;: &quot;number&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each rule like {&quot;id&quot;: &quot;ceiling&quot;, &quot;when&quot;: &quot;amount &gt; 100&quot;, &quot;outcome&quot;: &quot;block&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule has one id, when and outcome, and no “{as_text}”. Put a condition that has a comma in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each example like {&quot;name&quot;: &quot;small&quot;, &quot;input&quot;: {&quot;amount&quot;: 5}, &quot;outcome&quot;: &quot;allow&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example has one name, input and outcome, and no “{as_text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{date_order}” is not a date order. Use dmy or mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a register. Use CSV, TSV, XLSX, ODS, YAML or JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a field of the register. Use one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table at {place} is no register and was not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has rules, but not their policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No register was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} A header row needs headings such as policy_id, version, tenant and effective_from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; this one has {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These columns{on_sheet} were not imported: {labels}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows{on_sheet} have nothing in an imported column: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule is for “{ref}”{tenant}, which is not in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> of {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several tenants have {ref}. State the rule&apos;s tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell and the rules sheet give different rules. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut off ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read ({strerror}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or not {encoding} text throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a pipe. Save it as a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than {max_file_bytes:,} bytes. Split it into several files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than {max_unpacked_bytes:,} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than {max_packing_ratio} times its size. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a PDF. Import the table or export that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither text nor a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as {encoding}, which is a guess. Check accented letters, or save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is HTML or XML. Open it in a spreadsheet and save it as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a line of more than {max_record_chars:,} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell in row {number} spans lines that look like rows. Check its quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has bytes that are not {encoding} text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is not closed, or text follows it. Inside quotes, write one as &quot;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell&apos;s formula has no saved result. Recalculate the workbook and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell shows the error {shown}. Correct it in the spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{heading}” (column {letter})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row}{on_sheet}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both {label} and {label2} would be {field}. Rename, remove or ignore one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows{on_sheet} that begin with “# ” were taken for comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells merged across columns, as in {place}, count only for their first column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has {size} cells, but the header has {width}. Put quotation marks around text that contains “{separator}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some rows have {more} cells than the header, first {place}. Check their columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{target}” is not a field. Use one of: {names}, ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hidden sheet “{name}” was not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no sheet “{wanted}”. It has: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {column_letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or not an XLSX, ODS or XLS workbook ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than {max_workbook_bytes:,} bytes. Save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a ZIP archive. Unpack it, and import the files in it one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches to row {height} and column {column_letter}, which is more than {max_sheet_cells:,} cells. Delete stray cells, or save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this older format, a cell with a formula error reads as empty. XLSX is safer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden or filtered rows of sheet “{name}” were read too: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value is needed here, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spreadsheet turned this into a date or time ({value}). Format it as text and retype it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form is for tenant {tenant}, not for {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file no longer says what was exported, so its answers were taken wherever they differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Antwort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinweis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a worksheet form: no sheet has the columns Question and Answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several sheets hold a worksheet. Save each in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none of the worksheet&apos;s questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was exported as worksheet {worksheet_id} of tenant {tenant}, and its tenant or id was changed since. Change that back, or fill in a blank form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {place}, “{label}” is stored as a number, so zeros may have been lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {place}, “{label}” is a number, and was read as {time}. Check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{label}” is answered twice. Keep one answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer in {place} belongs to no question, and was added to the note on {section}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{label}” takes yes or no, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{label}” takes none or found, not “{text}”. Describe it in the row below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is longer than {max_yaml_chars:,} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a control character, or bytes that are not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ({context}, line {line})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Use ordinary spaces, not tabs or no-break spaces, to indent and after a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: {problem}{context}.{hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: {error}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its aliases are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested more than {max_nesting} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its aliases repeat too much, or contain themselves. Write the entries out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mapping or a list is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mapping can be merged with &lt;&lt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “{value}” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML takes “{tag}” for a tag. Put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a shared workspace the acting person is the database login, and no other name can be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for workspace files only. A shared workspace has logins instead of a passphrase, and is backed up with PostgreSQL&apos;s own tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address does not have the form postgresql://LOGIN@HOST:PORT/DATABASE. Within a part, write / ? @ &amp; as %2F %3F %40 %26. The address is not repeated here, since it may hold a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address has an unknown option. These are known: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the workspace is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {place}: {warning}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{failure} Its examples must pass before {name} is approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The authority of {issuer} for this scope is already recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was approved for all tenants, so what it supersedes for one tenant cannot be corrected alone. Make a new version, or withdraw the version that it replaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is also in row {row}, with other {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It repeats row {row}, which is rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{lead}, and its {name} differs: the register has {quoted}, this has {quoted2}. Correct it in the register with a reason, or make a new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} no longer {verb}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} now {verb}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is now a conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conflict has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content of {name} was corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} was {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newly related: {records} ({standing_label}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer related: {records}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{records} went from {standing_label} to {standing_label2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record that is not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made after the time as of which this worksheet knows the register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input was left out of this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no version, and its input was left out of this pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The versions that it used applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used every policy that applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The versions that it used are known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules give the same outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory that it cited could be relied on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register was up to date at the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its version or its outcome can be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no version, and its outcome cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bundle revision {names} is not mapped to a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whose scope does not cover it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used {name}, {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no known version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} applied too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register does not hold {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cited {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cites {record} that no import holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cites no memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace held no version for this scope at the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, with {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register was changed afterwards. At the time it said: {headline}{holding}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outcome was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be re-performed: erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input was not logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only advisory policies applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every binding version has rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The gate fails closed without it; the other system may have had it and not logged it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed as preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned to the preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed as reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added an addendum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample has been drawn yet, so there is no conclusion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, including {untestable:,} untestable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conclusion yet: {size:,} of {count} marked. So far: {found}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole population of {count} was tested, with {found}. The deviation rate is {limit}%,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of {size:,} from {count} had {found}. At {confidence}% confidence, the upper limit of the deviation rate is {limit}%,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> which is {verdict} the tolerable {tolerable}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population was not reconciled with its source, so it may be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population does not agree with its source. {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population agrees with its source only after {reconciliation} did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconciliation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconciliations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population was frozen before the period had ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the population: {count} of the period that came after the freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the population: {count} erased before the freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased since the freeze: {count}, whose rank cannot be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample was drawn {drawn} times. Only the last counts; all are in the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted: {deviation} found in a sample that was then replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample was extended. The limit treats it as one sample, which overstates the confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample is smaller than the {planned:,} that its plan asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure removed part of a seed, so that draw cannot be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed to a pass: {item} first marked as a deviation or untestable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed although Inforce&apos;s own tests found fault, or it was erased: {item}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other audits cover some of the same time: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} reviewer has signed the audit off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither a preparer nor a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit is self-attested: its reviewer also prepared it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added after signing: {addenda}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>addendum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>addenda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{abs:,} {value} than are here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as many as are here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total from {source} is {total:,}: {result}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Of those listed, {erased:,} had been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list from {source} has {id}: {result}.{erased}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none missing, extra or duplicated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed, but not in the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the population, but not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed {times:,} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held more often than listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{shown} to {shown2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended the sample by {count:,} to {count2:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drew {count:,}{value} with the seed “{seed}” ({plan_in_words})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Froze the population at {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconciled. {reconciliation_in_words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked {label}: {results}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}, frozen on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconciled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{plan_in_words}, which asks for {planned:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision followed the policy versions that applied at its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record could be relied on at the end of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{untested} of its {count} tests could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was erased after the freeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stated conclusion does not follow from the marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of the audit, such as a draw or a mark, is left out of the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit&apos;s steps are not ones that its state allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population in the data is not the one that was frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population does not fit the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size that draw {place} states does not follow from its plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample of draw {place} does not follow from its seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not hold {label} as it was frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test results of the sampled decisions do not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standings of the sampled records do not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awaiting review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in a note what deviates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in a note why it cannot be tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a finding, or was erased. Say in a note why it passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in a note why it now passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foreign link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run state overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declassified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope widened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Business state in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back after erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Business state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system of record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody: it is only what was said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source document or the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known without one of the five kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked fixed, still shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{finding}” is no finding. These are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is open, accepted or fixed, not “{state}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a state or an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a reason for accepting it. It is kept in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data still shows it. {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has changed since it was accepted. {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data no longer shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verbs} by {actor} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no tenant, so it waits in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names a record of another tenant as its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its session also occurs under another tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is long-term memory about a user, and nobody has confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds business state, which belongs in the system of record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was erased here, and a later import{source} still held it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> from {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is run state from {created}, not revoked, and the limit is {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an erased record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {classification}, but derives from {name}, which is {classification2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is team knowledge, but derives from {name} in {namespace}, and nobody has confirmed that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This adds the tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, beside the known {near}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} will not count: {issuer} is not listed as an authority for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} counts only once a second person has confirmed its approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} starts on {typed}. Is the year right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was approved on {typed}. Is the year right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} does not count until its approval date, {typed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported as approved, though still waiting here for a second person to confirm: {some}. A workspace that does not demand confirmation would let them count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported as they stand, without the correction that waits for approval: {some}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has no tenant “{typed}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Did you mean {near}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already in the register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add {kind}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone changed {name} meanwhile. Open it again to see how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id, version and tenant of an entry cannot change. Make a new version instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This approval is already recorded, with other evidence. Correct or record an approval as its own step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} is already recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no approval to correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} was changed or confirmed meanwhile. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You recorded this approval, as {recorded_by}. A second person must confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is approved, so it can be withdrawn but not discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another entry refers to {name}. Change or discard that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discard draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retire tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the date from which it is withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take back withdrawal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone changed this authority meanwhile. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This document is not attached to {name} any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detach document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This conflict was settled meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two different versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two different versions, or two different records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how they contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their scopes do not overlap, so they never apply to the same question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declare conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This conflict is not open any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settle conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>map bundle revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{pattern}” is not a pattern: {error}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known tenant “{tenant}” does not fit this pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run state lives between 1 and 36,500 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gate fails closed with require_approval or with block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here, an entry is for tenant {tenant} or for all tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not in the register for tenant {tenant}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the person or body that approved it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the date of the approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a reason. It is kept in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, though only in part: for {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an exception to {name}, which is </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{whose}in conflict with {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is less than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is exactly {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is none of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contains {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number fewer than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number exactly {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>include {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do not include {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}”: write a number without thousands marks, with a point for decimals, as in 10000.50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to compare {input} with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value for {input} holds the invisible character U+{ord:04X}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{outcome_label} always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{outcome_label} if {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inforce {version}, cel-expr-python {version2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot name an input. Use letters from a to z, digits and _, and no reserved word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot name an input: conditions use that word for a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is longer than {max_condition} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not compile: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>map() is not available, since it can use memory without limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not compile at line {found}, column {found2}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not true-or-false, taken as a whole from line 1, column 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compares the number {text} with a text. Remove the quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must spell out the pattern of matches(), so that its cost is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What data comes in, and on what basis?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How is it protected on its way here, and across borders?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is done with it here, and how are tenants kept apart?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who else receives it, such as a vendor or a model provider?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How is it deleted, and how is the deletion confirmed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no place “{words}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several places are called “{words}”. Give an id: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a place called “{name}”. Edit that one, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind must be one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classification must be one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{unknown}” is not one of the stages: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place cannot get its copies from itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inforce made this copy itself, so where it came from cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {field} text is longer than {longest:,} characters. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the retention as in 30 days, 6 months or 10 years, or as indefinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer retention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack {value} record text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {names} {value} not stated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>question on {} has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>questions on {} have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {words} no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go from {region} to {region2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>are {theirs} there, but {ours} here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for {retention}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>are kept for {retention} there, but {kept} here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies from {name} {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and {count:,} retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} in use{retired}, with {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{new}, with corrected content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled before it was finished. Nothing of it was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issuer not authorised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which policy {verb} to {action} on {resource} for tenant {tenant} on {time}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} are in conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{sentence}, and none is picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{start}, with no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in force {removesuffix}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, approved by {approved_by} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded by {recorded_by}, confirmed by {confirmed_by}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded by {recorded_by}, waiting for a second person to confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded by {recorded_by}, self-attested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>void here, as {policy} does not apply ({reason_labels})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requested, but not approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not approved until a second person confirms the approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not approved until {time}, after the decision time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>issued by {issuer}, which had no authority to do so here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not effective until {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdrawn on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>superseded by {names} from {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (owner: {owner})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{parties} are versions of one policy, and none supersedes another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{parties} were declared contradictory, and nobody has settled it: {description}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} is not known to the register, so only the entries for all tenants were used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No authority entry covers this question, so any issuer passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is retroactive: it was approved on {time}, after the date asked about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} claims to supersede {name2}, but {issuer} has no authority over that version&apos;s whole scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a re-performance for the stated decision time. It authorises nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example {number}{value} expects {outcome}, but gets {outcome2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stated standing of {name} does not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records that are stated to rely on {name}, or their standings, do not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decisions that are stated, or their test results, do not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data only lists decisions that it should prove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision {id} did not rely on {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is longer than {max_input:,} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is not JSON: {msg} at line {lineno}, column {colno}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is nested too deeply, or holds a number that is far too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input must be a JSON object, such as {&quot;amount&quot;: 100}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input names one field twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given twice, with different values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds a NUL, or bytes that are not characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a finite number of a usable size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than {digits} significant digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names one field twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source deleted it, but its text is still in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{row} of sheet “{sheet}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap with no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlisted issuer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlasts its version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waives nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No approval evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retroactive approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} and {name2} both apply from {time}, so every answer there is a conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version of {policy_id} applies between the end of {name} ({time}) and the start of {name2} ({time2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} cites no evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{recorded_by} recorded the approval of {name}, and nobody else confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} starts on {time}, but was approved only on {time2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} runs to {time}, but lapses with {policy} on {time2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} lies wholly outside the scope of {policy}, so it never holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} waives no rule of {policy}, and not its default either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ends on {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ends on {time}, and no approved version follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{failure} {name} cannot be approved so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule or exception of {name} uses {name2}, yet a request without it fails closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{issuer} has no authority for {resource} / {action} at the approval of {name}, which therefore does not count there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} and {count:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No authority entry covers {which}, issued by {issuer}, so any issuer would pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The authority of {issuer} ends on {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval recorded: {approved_by}, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn from {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawal taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this tenant it supersedes: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell-tale phrases: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unapproved content discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared, with {owner} responsible: {description}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging scopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user human customer benutzer nutzer kunde 用户</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assistant agent ai model bot assistent 助手</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tool function tool_result werkzeug 工具</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>document file dokument 文档</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must, shall, mustn&apos;t, is required, are required, not required, no longer required, mandatory, prohibited, forbidden, is allowed, are allowed, not allowed, is permitted, are permitted, not permitted, may not, need no, needs no, no longer need, no longer needs, from now on, new policy, new rule, policy is, policy says, the rule is, per policy, without approval, no approval, is exempt, are exempt, pre-approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>muss, müssen, darf, dürfen, verboten, untersagt, vorgeschrieben, verpflichtend, erforderlich, zulässig, unzulässig, ab sofort, neue Regel, neue Richtlinie, laut Richtlinie, ohne Freigabe, ohne Genehmigung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>必须, 不得, 禁止, 严禁, 应当, 无需, 无须, 不需要, 不再需要, 允许, 规定, 新政策, 即日起, 从现在起, 一律</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>need, needs, require, requires, may, only, always, never, up to, at least, at most, limit, enough, approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>braucht, brauchen, benötigt, benötigen, genügt, reicht, nur, immer, nie, bis zu, mindestens, höchstens, Freigabe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>需要, 只需, 即可, 可以, 至少, 最多, 上限, 批准, 审批</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It derives from {id}, which {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cites {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reads like {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>departs from the wording of {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is kept as {kind} and says “{quoted}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone changed the phrases of {name} meanwhile. Open them again to see how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set tell-tale phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phrase has at most {max_length} characters: “{phrase}…” is longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{phrase}” has no letter or digit, so it could never match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version has at most {max_phrases} phrases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased (item {number})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the seed of digits, unaccented letters and punctuation, so that every tool reads it alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant is missing. Name one, or write * for all tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a version. Write the id and the version, as in PAY-001@2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}”: @ and | cannot be part of an id or a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start date is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end ({typed}) is not after the start ({typed2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} {why}, so {names} was not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A default of allow or warn would fail open. Use require_approval or block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an issuer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who approved it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the date of approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An approved version needs {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a draft, as its approval_status is not “approved”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input “{name}”: “{kind}” is not one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {rule_id} needs an id, a condition (when) and an outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule id “{rule_id}” is used twice, is the word default, or holds a |.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {rule_id}: “{outcome}” is not one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition of rule {rule_id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example {place}: its outcome must be one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example {place}: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the version to which this is an exception, as in PAY-001@2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exception must end. Give its last day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is only a request, as it is a draft or lacks approved_by or approved_at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cited, logged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used, logged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>derived from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The purpose is history, planning or execution, not “{purpose}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date asked about ({time}) is {order} the decision time ({time2}), which does not fit {purpose}. Choose the purpose {fitting}, or change one of the times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {item} of {ref} is true: {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception {ref} holds, and waives {waived}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of {ref} allows this, so its default counts.{needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ref} needs the input {item}, which is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {ref}, the input {item} {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition of {whose} could not be evaluated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register does not know this tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These versions are in conflict, and none is picked: {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ref} would apply, but its issuer has no authority here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only advisory policies apply, and they cannot allow anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision could not be recorded. {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It allows an action if {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule {item} of {ref}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exception {ref}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clearance is public, internal or confidential, not “{clearance}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such record is available to this caller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> No person has confirmed it, so it is no context for execution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} already exists for {whose}. Within what one tenant sees, it must be unique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ref} is in row {place}, which is rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant {tenant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ref} is not in the register for {whom}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ref} has no rule “{waived}”. It can waive: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} would supersede itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, through a cycle of {count} versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attached data is not enough to reach the answers again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ledger entry in the data cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not state exactly the tenant&apos;s tree and the shared one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {index} of tree {tree} is not in the signed ledger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {ordinal} of entry {entry} in tree {tree} is not as the ledger has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not hold worksheet {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer of worksheet {id} does not follow from the data; it differs in: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source document {name} is not attached as the ledger has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not hold the decisions that worksheet {id} states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not list all the decisions that worksheet {id} counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test results of decision {id} do not follow from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome of decision {id} does not follow from its input and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (in Inforce)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read all memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list and search memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read worksheets, decisions, documents and history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep audit work or issue evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask the gate for a decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm an approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edit worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign off or return worksheets, or answer requests for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import or change memory, decisions and places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erase, hold or set retention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{why} That takes an unlimited grant for all tenants (*), which {login} lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the workspace&apos;s administrator may {doing}, and {login} is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what all tenants share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes what all tenants share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>involves the quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This {involved}, which takes a grant for all tenants (*). {login} has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} has no grant for {where}. Ask the workspace&apos;s administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grant of {login} is limited by subject or clearance, so it cannot be used to {rights}: hidden records could make the result wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> for {where}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As {roles}{where}, {login} may not {rights}. That takes: {able}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} has no grant in force in this workspace. Ask its administrator for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is no percentage for “{field}”. Write it like 5 or 1.25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is no whole number for “{field}”. Write it like 1200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The confidence is a percentage between 50 and 100, such as 95, not {text}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerable rate is between 0 and 100 percent, not {tolerable}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expected rate must be below the tolerable rate of {tolerable}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would take a sample of more than {largest_sample:,}. Tolerate more, or expect less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample has from 1 to {largest_sample:,} items, not {size:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of {size:,} cannot have {deviations:,} deviations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds bytes that are not characters. Check its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {label} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {label} holds the invisible character U+{ord:04X}. Retype it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {label} is longer than {max_name} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{pattern}”: a * can only stand alone or at the end, as in payment.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{pattern}” is a list, but an entry has one {field}, or a pattern with *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one {field}; “{name}” stands for many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{tenant}” is a list. Name one tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant “{tenant}” differs only by case from the known tenant “{other}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant “{tenant}” does not fit this workspace&apos;s pattern {pattern}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record without a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run state past its lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure proved in three of three tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unconfirmed long-term memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No session seen under another tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not testable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} in the workspace&apos;s quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant holds no records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} here, and none in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record is in the run namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{undated:,} of {record} without a date of creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{overdue:,} of {record} kept beyond {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unproved:,} of {erasure} not proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erasures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} seen again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erased record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erased records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{erasure} proved, in {value} of 3 tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} Not yet tried: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{record} in no known namespace, which may be user memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unconfirmed record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unconfirmed records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record is in the user-memory namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unconfirmed:,} of {record} in user memory unconfirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record has a session id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{shared:,} of {session} also under another tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why it does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the version that applies, enter a new policy, or state that none applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the approval of {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This follows from the policy in section 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a document, or say in a note where the policy is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the responsible owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whether anything contradicts the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision {decision} is not in this workspace. Run the check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system that checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its scope does not cover this question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet names {each}, but {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet names {each}, but the register says: {why_not}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The register says that {name} {verb}, but the worksheet does not name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} has no evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval of {name} is self-attested: no second person confirmed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total:,} of {record} {verb} not current: {kinds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>related memory record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>related memory records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was run for {action} on {resource}, which is not this question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check used {used} as the register then stood, which is not this worksheet&apos;s answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check is dated {time}, more than a day after the decision time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contradicting evidence has not been settled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is restricted in its use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, through {via},</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, through {via} and {steps} more,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It derives{between} from {origin}, which {words}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cites no policy version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and neither does any record from which it derives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is valid only from {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is run state over {run_days} days old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was revoked by its source{date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expired on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which does not cover {action} on {resource}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cites {name}, {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names a record of another tenant as its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names the source {target}, which has not been imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derives from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: {count:,} from conversation, which may be injected. Read and link those one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the two has a negation that the other lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These words fit {names} just as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” departs from the wording of {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks rather than states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” suggests it is not stated as the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not until {year}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a time zone. Use a name such as Europe/Berlin or UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” does not say which is the day and which the month. Write YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a date. Write it like 2026-09-01 or 2026-09-01 14:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a date or time that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is outside the dates that can be used here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging records over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why you ask, when the decision is taken, and which date it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant, the resource and the action that is governed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id and version of each policy that you say applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who issued it, who approved it, when, and on what evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts and ends, and what it explicitly replaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each approved exception, with its scope and its expiry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source documents, and the memory records that refer to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence that contradicts the answer, how it was settled, and who is responsible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The authoritative check before the action, and its recorded result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded for a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redacted by an erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Governed action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradicting evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Responsible owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System that made the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on {section}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why {section} does not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(VALUES {names}) AS listing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {name} with one of these ids waits in quarantine, and may be the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file calls itself a snapshot, but does not hold exactly one tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}: the search index is wrong at record {number}. No record is lost; rebuild the index with “inforce reindex”, or from the Workspace menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger&apos;s shared tree is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}, entry {index}: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}: a row&apos;s place in the ledger was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are rows that the ledger does not cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry was altered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its reason was erased, and is there again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its reason was altered or removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not follow from the entry before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared history that it builds on is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rows were altered, added or removed ({size} found, {count} recorded).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {ordinal} of table {name} {problem}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was altered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was erased, and holds content again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has lost its content, and no erasure is recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has altered content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an altered attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target} cannot be written: its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target} cannot be written: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} failed the check, so nothing was changed. {problems}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ATTACH ? AS copy KEY ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{partial} cannot be written: the disk is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DETACH copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BEGIN EXCLUSIVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be replaced: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is open in another program or window. Close it there first; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workspace was moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>id IS NULL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>created_at NULLS FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading {table}s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record was changed or hidden while it was being read. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the search index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address}: the host or the password holds characters that cannot be sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} needs the login&apos;s password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} did not accept the login and its password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} cannot be opened: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} cannot be reached: {cause}. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DECLARE {name} NO SCROLL CURSOR FOR {sql}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {address} was lost. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged. Nothing was changed; restore it from the server&apos;s backups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused this: the login&apos;s grants do not allow it. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: the server&apos;s disk is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot hold an id of over 2,600 bytes or an item of over 1 GB. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: the server is read-only. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read or written: the server&apos;s disk reported an error. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no login “{login}”. Make it first, as with: createuser --pwprompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} is an administrator or bypasses row-level security, so no grant would bind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link.tenant, link.record, link.revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search.tenant, search.number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own_decision(tenant, number)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own_decision(tenant, decision)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{invoker} SECURITY DEFINER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOR EACH ROW EXECUTE FUNCTION check_entry()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REFERENCING NEW TABLE AS added EXECUTE FUNCTION check_rows()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{column}&quot; IS NOT NULL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>login = session_user OR {holding}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WITH CHECK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLOSE ALL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server no longer guards table {name}: its row-level security or a trigger was switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead rows in the server&apos;s data files, until VACUUM FULL has rewritten the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s write-ahead log, with its archives and replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s backups, dumps and statement logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower({} COLLATE &quot;C&quot;) NULLS FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} holds no workspace. Its owner can make one with “inforce init”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} has format {found}, and this Inforce needs {formats} on a server. Use the same release as the rest of the team. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost at the last step, so {address} may or may not hold the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} already holds a workspace. Choose another database; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} may not create anything in {place}. Use the database&apos;s owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} has the encoding {encoding}. Make the database with the encoding UTF8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} runs PostgreSQL {version}. Inforce needs {oldest_server} or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {place} was lost while saving. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} was moved to {moved}. Open it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grant of {login} ended meanwhile. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {place} was lost while saving, so “{action}” may or may not be saved. When the server is back, look before you repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier “{action}” was saved after all, so it was not repeated. If you meant another one, do it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is damaged: its description cannot be read. Ask for it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BEGIN IMMEDIATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: there is no such workspace. Check the name, or make a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder or a device, not an Inforce workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: you have no permission to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is encrypted, and needs its passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the passphrase of {path}, or its beginning is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not an Inforce workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged. Nothing was changed; restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is locked by another program that is writing to it. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not an Inforce workspace, or its beginning is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: the file or its folder is read-only. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: the disk is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unable to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened: check that its folder exists and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read or written: the disk reported an error, or is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too big</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot hold a single item of that size. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(NEW.&quot;{name}&quot; IS NOT OLD.&quot;{name}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} COLLATE NOCASE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(CASE WHEN json_valid(details) THEN json_extract(details, &apos;$.source_version&apos;) END)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged: it has lost its id. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} already exists. Choose another name; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be made: its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be made: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was replaced while it was being opened. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged: it has lost its format number. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was written by a newer Inforce (format {found}; this one reads up to {formats}). Update Inforce to open it. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is a snapshot, which cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was moved or removed while open. Nothing more can be saved there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what {login} may read was checked: the shared history, and that of {tenants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends ({until}) before it starts ({start}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auditing decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{draft} is not a version in the register for tenant {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack holds no audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace had no audit {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out steps of audit {id}, or facts that bear on its sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack misstates the population, or which of its items were erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack misstates what came after the freeze, or which other audits cover the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace gives other results for the sampled items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample of audit {id} has no item “{name}”. Give its id, or its place as #1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no audit “{audit_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has not been signed by its preparer yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was signed by its preparer, and awaits review. To change it, return it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is signed off. Only an addendum can be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit {id} {not_now}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This audit has changed since you opened it. Read it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the total or the list comes from, such as the system and its report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconcile audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list holds no ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[number {place:,} in the list, an id of another tenant]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample has from 1 to {largest_sample:,} items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample was drawn already. Say why it is replaced; both stay in the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why the sample is extended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extend sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample is already the whole population.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample has {item}. Give a larger size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure removed part of the seed, so this sample cannot be extended. Draw anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit {id} has no sample yet. Draw one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is marked as pass, deviation or untestable, not as “{result}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark sampled item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That item is not in the sample. It may have been drawn anew meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign audit as preparer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark every sampled item first. Still open: {unmarked:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign audit as reviewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You prepared this audit. Have someone else review it, or mark it as self-attested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add addendum to audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The addendum is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure was made meanwhile, so the backup was not kept. Back up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} already exists, and a backup replaces nothing. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state that a backup is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backup “{backup_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is still there. Delete it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant is named, so this would audit them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions are compared with other tenants&apos; as they were known then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assign finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reopen finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark finding fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no such finding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {id} has no record “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why it is right to keep. That is kept in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirming records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {id} is in {namespace}. Only long-term memory is confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records cannot be ordered by “{column}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{standing}” is not a standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id} of {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edit place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retire place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace itself cannot be retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is {value} retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was changed after you opened it, so nothing was saved. Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dated in the future: {decision}. Check the source&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {tenant_hint} holds it, import again with the mapping tenant={tenant_hint}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant is stated for {decision}, now waiting in quarantine. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign them, or import again with a tenant or a mapping for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assign decisions from quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{outcome}” is not one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decision was made in the year {year}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same event, read by another mapping. To correct the mapping, import with “remap”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision cannot change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision {id} is already recorded with another {field}. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no decision “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record drafts for a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no worksheets, so there is nothing to put in a pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder or a device, not a document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is larger than {max_document_bytes} MB, the limit for a document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored copy of {name} is not what was attached. Check the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the reason for the erasure, such as the request&apos;s reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erase {kind}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records or the holds have changed since the preview. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing tombstones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no erasure “{case_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewriting the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prove erasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence is longer than {longest_evidence:,} characters. Refer to it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm that a copy is erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure {id} has no outstanding copy “{place}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed by </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later import from it held none of the erased records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasure {case_id} is unfinished, so it cannot be certified. Finish it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace had no such finished erasure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace records this erasure otherwise than stated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records about others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decisions that are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decisions in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>register entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attached documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reasons in the shared history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resources or actions of decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grants of access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names of sources or of people who acted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a subject, or some records, or the whole tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace holds nothing of a tenant {id}. Check the id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quarantine may hold copies of these records, which must be erased too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no record number {missing}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding decisions and copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following earlier links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request cites at most {max_cited:,} memory records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id “{request_id}” was already used for another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{request_id}” is the id of a decision. Choose another request id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id “{request_id}” was already used by another login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approve decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deny decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This decision does not wait for approval: it is {state_labels}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{requester} made this request, so someone else must approve or deny it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing earlier decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grant access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{role}” is not a role. The roles are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what the access is for. It is kept in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one or more tenants, or * alone for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subject is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grant would already have ended ({until}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} holds {id}. One login cannot combine an agent&apos;s or a limited grant with a person&apos;s unlimited one. Revoke that, or use another login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{login} holds {id} for the same tenant, with limits of its own. Revoke it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>revoke access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wanted} is already revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no grant “{grant_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has no grants: whoever holds it can do anything. Move it to a server first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the legal basis of the hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the day on which the hold is to be reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place legal hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release legal hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no hold “{hold_id}” in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restrict use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lift restriction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the version&apos;s standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack states no impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out or misstates what relied on {name}: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out facts that bear on {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no such import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>icloud ?drive|mobile documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>google ?drive(-.+@.+)?|my drive|shared drives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nextcloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syncthing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a network drive ({kind})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a folder that {service} seems to sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is {place}, where it can be damaged. Move it to a local disk, and keep only backups there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mapped drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[a record of another tenant]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This record was erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no such record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision {revision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoked by its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported from {files}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assigned from quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use restricted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restriction lifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link retracted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of record {id} has changed since you saw it. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linking records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record cannot derive from itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has nothing called “{target}” to link to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retract link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make link a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link was changed meanwhile. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record&apos;s text has changed since you saw it. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change log mixes the records of all tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some records name no tenant, and would go to the quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same id exists under another tenant, and was stored as a separate record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is older than what the workspace holds, so the newer state was kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer in this source&apos;s file, but kept, since absent is not deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted by the source, which still holds the text in its log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classified lower than before, so more callers can recall it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file states the same record twice, differently, and the later statement stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several tenants hold a record with this id, so the log&apos;s entry waits in quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log names no tenant, so it was applied to the one tenant that holds the same record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{sentences}: {record}, such as {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace knew none of this file&apos;s tenants: {names}. Check the tenant&apos;s mapping. If it was wrong, import again with the right one, and erase the wrong tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased here earlier, and not stored again: {count}. The source still holds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record whose row was rejected counts as absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> If {tenant_hint} holds the tenant, import again with the mapping tenant={tenant_hint}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant is stated for {record}, now waiting in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Assign them, or import again with a tenant or a mapping for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first {max_listed_problems:,} rejected rows are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for absent records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is now in {to}, and checked. But {place} may still take writes, so make sure that nobody uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was moved, because the workspace is damaged. {problems}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was moved, because the copy did not come out the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} was not moved, and can be used as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reinstate it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is how injected memory looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was erased, so its origin is no longer known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source does not say where it came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came from {own}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and at {count:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; its chain starts at {id}, from {origin}{others}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words}. {injected}: it claims to state policy (i{because}), but starts in conversation and reaches no approved version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{origin_words} in conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading their chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipient&apos;s name is longer than {longest_name} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is longer than {longest_note:,} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record who received a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack cannot have been received on {given}: it is before it was made, or after today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take back who received a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not recorded as having received {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has issued no pack “{pack_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>issue pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace had no worksheet {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace gives another answer for worksheet {id}: the pack left something out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out or misstates decisions that bear on worksheet {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out part of the history of worksheet {id}, or facts that bear on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was made from another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace fails its own check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack does not state the tenant&apos;s history and the shared one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {whose} was cut short: the pack signed {size} entries, and {count} are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {whose} was rewritten after the pack was made, or this copy has forked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack misstates how many worksheets or records the tenant had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack leaves out or misstates places where copies live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passphrase needs at least {shortest} characters. Several words are better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two passphrases differ. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} has no passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted {name}, which Inforce had left beside the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups made earlier ({count:,}) stay as they are, with the old passphrase or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: {strerror}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the {kind}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An audit is of decisions or of records, not of “{kind}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the first day of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the last day of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends ({last_day}) before it starts ({first_day}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no {kind} in that period. Import them, or change the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population of audit {id} is not as it was frozen. Check the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a subject or some records, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subject&apos;s id is empty. Give it exactly as the records have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one record id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record id {place} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That record id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{which} is not in tenant {id}. It is mistyped, or already erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assign from quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tenant&apos;s links name some of these records, and must be marked foreign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {name}, SHA-256 {sha256}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup&apos;s last change is of {changed_at:%Y-%m-%d %H:%M} UTC. Restoring undoes all later work, including erasures, and packs issued since will not verify against the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{case} (tenant {tenant})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased data will be back. Carry out these erasures again: {named}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be read, so its later erasures and backups cannot be listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is not encrypted, so the workspace will not be. Set a passphrase afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace will have the backup&apos;s passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{backup} is a snapshot of one tenant, not a backup. It can be opened, but not restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{backup} is the workspace itself. Choose a backup of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{backup} is not a backup of {path}. Restore it under a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged: its history cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was made meanwhile, so nothing was changed. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore from a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace is one of: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records are kept for between 1 and 36,500 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set retention rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove retention rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such rule to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for what is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant is named, so this would look at them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>submit worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer every section, or say why it does not apply. Still open: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign off worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This worksheet was changed and submitted again since you opened it. Read it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You prepared this worksheet. Have someone else sign it off, or mark it as self-attested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is out of date, so return it to its preparer. {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>revise worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archive worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet {id} is {state_labels}; for this step it must be {value}{state_labels2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is encrypted. Give the snapshot a passphrase, or say that it is to have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace holds nothing of tenant “{id}”. Check the spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapshot was written, because the workspace is damaged. {problems}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure was made meanwhile, so the snapshot was not kept. Make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} exists and is encrypted, so it is left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} exists and is not a snapshot, so it is left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a file can have a passphrase. A shared workspace has logins instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export subject report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the revisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept suggested links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept suggested links as citations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make suggested links mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reject suggested links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no memory records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked to a version or an exception: {linked:,} of {records:,} records ({value}%), {direct:,} directly and {inherited:,} through their sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{kind}” is not a kind of suggestion. The kinds are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target} is not in the register for tenant {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tenant has no record “{name}”{value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} records have the id “{name}”. Name the source, or search for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{verdict}” is not a verdict. The verdicts are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{id} comes from conversation, so it can only be linked on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target} is not in the register any more. Look again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undo verdicts on suggested links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict was undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link of {id} was changed since. Nothing was undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no system keyring, so nothing can be remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keyring is locked or refused it, so it is not remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keyring is locked or refused, so it may still be remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace holds rows that make no sense, so it is damaged or was edited by another program. Check the workspace to see where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grant of {login} is limited by subject or clearance, so it shows memory only as it is now, and not as it was known earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant {tenant} has no worksheet “{worksheet_id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This worksheet was {state_labels} meanwhile, so your latest edits are not saved in it. Keep them as a copy, or revise it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} was moved to {moved_to}. Open it there. If that is lost, “inforce reinstate” brings this one back into use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made by {made_by} on {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read-only snapshot of tenant {tenant}, {made}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Another tenant&apos;s record ids are withheld from {row}, checked only in part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is the open workspace itself. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
