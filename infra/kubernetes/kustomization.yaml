# MongoDB, Kafka and the secret ta-secrets are the operator's to provide; see docs/deployment.md.
namespace: ticari-asistan
images:
  - { name: ticari-asistan, newName: registry.example.com/ticari-asistan, newTag: 0.1.0 }
resources:
  - backups.yaml
  - ingress.yaml
  - network-policy.yaml
  - parts/gateway
  - parts/identity
  - parts/mail
  - parts/customers
  - parts/products
  - parts/sales
  - parts/personnel
  - parts/accounting
  - parts/support
  - parts/bi
  - parts/admin
configMapGenerator:
  - name: ta-settings
    literals:
      - TA_PUBLIC_URL=https://erp.example.com
      - TA_TRUSTED_PROXIES=1
      - TA_DATABASE_PREFIX=ta
      - TA_BACKUP_INTERVAL_HOURS=24
      - TA_BACKUP_KEEP=14
      - TA_KAFKA_BROKERS=kafka.example.com:9093
      - TA_KAFKA_TLS=true
      - TA_KAFKA_SASL=scram-sha-512
      - TA_IDENTITY_URL=http://ta-identity:3000
      - TA_MAIL_URL=http://ta-mail:3000
      - TA_CUSTOMERS_URL=http://ta-customers:3000
      - TA_PRODUCTS_URL=http://ta-products:3000
      - TA_SALES_URL=http://ta-sales:3000
      - TA_PERSONNEL_URL=http://ta-personnel:3000
      - TA_ACCOUNTING_URL=http://ta-accounting:3000
      - TA_SUPPORT_URL=http://ta-support:3000
      - TA_BI_URL=http://ta-bi:3000
      - TA_ADMIN_URL=http://ta-admin:3000
