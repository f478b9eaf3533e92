<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message>
        <source>Self-attested</source>
        <translation>Not confirmed by a second person</translation>
    </message>
    <message>
        <source>Signed off, self-attested</source>
        <translation>Signed off, but not by a second person</translation>
    </message>
    <message>
        <source>{reviewer} (self-attested)</source>
        <translation>{reviewer} (not confirmed by a second person)</translation>
    </message>
    <message>
        <source>The audit is self-attested: its reviewer also prepared it.</source>
        <translation>No second person confirmed the audit: its reviewer also prepared it.</translation>
    </message>
    <message>
        <source>You prepared this audit. Have someone else review it, or mark it as self-attested.</source>
        <translation>You prepared this audit. Have someone else review it, or say that no second person confirmed it.</translation>
    </message>
    <message>
        <source>You prepared this worksheet. Have someone else sign it off, or say that no second person confirmed it (self-attested).</source>
        <translation>You prepared this worksheet. Have someone else sign it off, or say that no second person confirmed it.</translation>
    </message>
    <message>
        <source>Foreign</source>
        <comment>standing</comment>
        <translation>From another company</translation>
    </message>
    <message>
        <source>Premature</source>
        <comment>standing</comment>
        <translation>Not yet in force</translation>
    </message>
    <message>
        <source>Unverified</source>
        <comment>standing</comment>
        <translation>Not checked</translation>
    </message>
    <message>
        <source>Foreign link</source>
        <translation>Link to another company</translation>
    </message>
    <message>
        <source>mark foreign links</source>
        <translation>mark links to other companies</translation>
    </message>
    <message>
        <source>Another tenant's links name some of these records, and must be marked foreign.</source>
        <translation>Another company's links name some of these records, and must be marked as such.</translation>
    </message>
    <message>
        <source>logged</source>
        <comment>link</comment>
        <translation>from the store</translation>
    </message>
    <message>
        <source>asserted</source>
        <comment>link</comment>
        <translation>confirmed by a person</translation>
    </message>
    <message>
        <source>action</source>
        <comment>field</comment>
        <translation>activity</translation>
    </message>
    <message>
        <source>“{name}” (a self-made identity)</source>
        <translation>“{name}” (a self-made signature)</translation>
    </message>
    <message>
        <source>No authority entry covers this question, so any issuer passes.</source>
        <translation>Who may issue this was not checked.</translation>
    </message>
    <message>
        <source>No authority entry covers {names}, issued by {issuer}, so any issuer would pass.</source>
        <translation>Whether {issuer} may issue {names} was not checked, because no authority is listed for it.</translation>
    </message>
    <message>
        <source>This is a re-performance for the stated decision time. It authorises nothing.</source>
        <translation>This answer is for the stated decision time. It is no permission to act.</translation>
    </message>
    <message>
        <source>Tenant {tenant} has no worksheets, so there is nothing to put in a pack.</source>
        <translation>Company {tenant} has no worksheets, so there is nothing to export.</translation>
    </message>
    <message>
        <source>resources or actions of decisions</source>
        <translation>topics or activities of decisions</translation>
    </message>
    <message>
        <source>It names no resource, and a policy for its action applies only to a certain one.</source>
        <translation>It names no topic or system, and a policy for its activity applies only to a certain one.</translation>
    </message>
    <message>
        <source>If {field} holds it, import again with the mapping tenant={field}.</source>
        <translation>If {field} holds it, import again and choose that as the company's column.</translation>
    </message>
    <message>
        <source>If {field} holds the tenant, import again with the mapping tenant={field}.</source>
        <translation>If {field} holds the company, import again and choose that as its column.</translation>
    </message>
    <message>
        <source>{place}: the search index is wrong at record {number}. No record is lost; rebuild the index with “inforce reindex”, or from the Workspace menu.</source>
        <translation>{place}: the search index is wrong at record {number}. No record is lost. Choose Workspace → Rebuild the search index.</translation>
    </message>
    <message>
        <source>{place} holds no workspace. Its owner can make one with “inforce init”.</source>
        <translation>{place} holds no workspace. Its owner can make one with File → New shared workspace.</translation>
    </message>
    <message>
        <source>{place} was made by an earlier Inforce. Its administrator must upgrade it once, in the window or with “inforce upgrade”. Nothing was changed.</source>
        <translation>{place} was made by an earlier Inforce. Its administrator must open it once, to upgrade it. Nothing was changed.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Kind of memory</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Checked to be gone</translation>
    </message>
</context>
</TS>
