<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-thorns-campaign+json">
    <comment>Crown of Thorns campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="crown-of-thorns"/>
    <glob pattern="*.thorns"/>
    <glob pattern="*.thorns.json"/>
  </mime-type>
</mime-info>
