<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.starclaw.Starclaw</id>
  <name>Starclaw</name>
  <summary>A vertical shoot 'em up, made to be modded</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Starclaw contributors</developer_name>
  <description>
    <p>
      Humanity is gone, wiped out by the things that cats were always staring at. Three cats fight back through 40
      waves and nine bosses, then a campaign of twelve missions: in flight, on foot and turn by turn.
    </p>
    <p>It has two-player play, practice with rewind, replays and an editor. Every wave and mission is a text file.</p>
  </description>
  <launchable type="desktop-id">starclaw.desktop</launchable>
  <provides>
    <binary>starclaw</binary>
    <binary>shooter</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
