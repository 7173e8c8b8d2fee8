<?xml version="1.0" encoding="utf-8"?>
<!-- The saves hold the secret dice seed of a match in progress, so the system copies none of them. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="root" />
    </device-transfer>
</data-extraction-rules>
