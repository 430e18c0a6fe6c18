<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.crown_of_thorns.thorns</id>
  <name>Crown of Thorns</name>
  <summary>Run a campaign for Field of Glory II: Medieval</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      A campaign manager for A Crown of Thorns, kronenblatt's campaign for Field of Glory II:
      Medieval. Click the attack on the map, type in the casualties, pick the Prize of Battle, and
      paste the standings into your forum.
    </p>
    <ul>
      <li>Saves every step, and can undo or correct any of them</li>
      <li>Writes posts for phpBB, XenForo and Discord</li>
      <li>Takes over a campaign from its forum thread</li>
      <li>Plans Prizes and forecasts the winner</li>
      <li>Has an editor for your own map</li>
    </ul>
  </description>
  <launchable type="desktop-id">crown-of-thorns.desktop</launchable>
  <provides>
    <binary>thorns</binary>
    <binary>thorns-cli</binary>
    <mediatype>application/x-thorns-campaign+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
