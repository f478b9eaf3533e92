<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-inforce">
    <comment>Inforce workspace</comment>
    <comment xml:lang="de">Inforce-Arbeitsbereich</comment>
    <icon name="inforce"/>
    <glob pattern="*.inforce" weight="80"/>
  </mime-type>
</mime-info>
